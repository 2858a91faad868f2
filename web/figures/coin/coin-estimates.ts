import { html } from "lit";
import type { TypedCoin } from "../../engine/types.ts";
import { notes } from "../../views/fields.ts";
import type { Presets } from "../../widgets/calculator.ts";
import { Width } from "../../widgets/widget.ts";
import { beliefFigure } from "./belief.ts";
import { CoinCalculator } from "./coin-calculator.ts";

const coin = (heads: string, tails: string, prior = "2") => ({ heads, tails, a: prior, b: prior });

const presets: Presets<TypedCoin> = {
  none: { label: "0 heads in 5", state: coin("0", "5") },
  few: { label: "2 heads in 3", state: coin("2", "1") },
  many: { label: "51 heads in 100", state: coin("51", "49") },
  strong: { label: "2 in 3, strong prior", state: coin("2", "1", "11") },
  flat: { label: "0 in 5, flat prior", state: coin("0", "5", "1") },
  ends: { label: "No flips, two peaks", state: coin("0", "0", "0.5") },
};

/** A coin's MLE, MAP and posterior mean, worked out. */
export class CoinEstimates extends CoinCalculator<TypedCoin> {
  protected readonly presets = presets;
  readonly #width = new Width(this);

  override render() {
    return html`<div class="controls">${this.presetMenu()}</div>
      ${this.coinFields()} ${this.errorMessage()}
      ${this.solved(
        (solution) => html`${this.working(solution.estimates.working)}
        ${notes(solution.estimates.notes)}
        ${beliefFigure(solution, this.#width.pixels, this.focusedStep)}`,
      )}`;
  }
}

customElements.define("coin-estimates", CoinEstimates);
