import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Step, Working } from "../engine/types.ts";
import { linesOf, workingLine } from "../views/working.ts";
import { StepGroup } from "./step-group.ts";

/** Any Working, drawn whole. It fires `step-focus`. */
export class BayesWorking extends StepGroup {
  static override properties = { working: { attribute: false } };
  declare working: Working | undefined;

  protected get steps(): Step[] {
    return this.working?.steps ?? [];
  }

  override render() {
    const { working } = this;
    if (!working) return nothing;
    const lines = () => linesOf(working).map((index) => workingLine(working, index));
    return this.workingGroup(
      working,
      ".line",
      html`<ol class="working">${guard([working], lines)}</ol>`,
    );
  }
}

customElements.define("bayes-working", BayesWorking);
