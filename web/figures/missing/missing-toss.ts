import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { Working } from "../../engine/types.ts";
import { Calculator, type Presets } from "../../widgets/calculator.ts";

interface State {
  tosses: string;
  theta: string;
}

/** The chance of some tosses with gaps, by listing every way to fill them. */
export class MissingToss extends Calculator<State, Working> {
  protected readonly presets: Presets<State> = {
    bent: { label: "A bent coin", state: { tosses: "H ? T", theta: "7/10" } },
  };

  protected solve({ tosses, theta }: State) {
    return engine.missingTosses(tosses, theta);
  }

  override render() {
    return html`<div class="controls">
        ${this.field("tosses", "Tosses", { look: "name" })} ${this.field("theta", "Chance of heads, θ")}
      </div>
      ${this.errorMessage()} ${this.solved((working) => this.working(working))}`;
  }
}

customElements.define("missing-toss", MissingToss);
