import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { Working } from "../../engine/types.ts";
import { probabilityBars } from "../../views/classes.ts";
import { Calculator, type Presets } from "../../widgets/calculator.ts";

interface State {
  scores: string[];
}

function posteriors({ steps }: Working) {
  const shares = steps
    .filter(({ role }) => role === "posterior")
    .map(({ value }, index) => ({ index, name: steps[index]?.caption ?? "", probability: value }));
  return probabilityBars(shares, "Posteriors");
}

/** From typed log scores back to posteriors. */
export class LogSumExp extends Calculator<State, Working> {
  protected readonly presets: Presets<State> = {
    long: { label: "A long message", state: { scores: ["-921", "-923", "-926"] } },
    raised: { label: "The same, plus 900", state: { scores: ["-21", "-23", "-26"] } },
  };

  protected solve({ scores }: State) {
    return engine.logSumExp(scores);
  }

  override render() {
    return html`<div class="controls">${this.presetMenu()}</div>
      <div class="controls">
        ${["A", "B", "C"].map((name, index) => this.field(`scores.${index}`, `ln score(${name})`))}
      </div>
      ${this.errorMessage()} ${this.solved((working) => [this.working(working), posteriors(working)])}`;
  }
}

customElements.define("log-sum-exp", LogSumExp);
