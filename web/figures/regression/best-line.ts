import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { LineSolution } from "../../engine/types.ts";
import { fitPlot } from "./fit.ts";
import { HouseFigure, sizesAndPrices } from "./houses.ts";

interface LineState {
  rows: string[][];
  asked: string;
}

/** The normal equation for one feature, from four sums. */
export class BestLine extends HouseFigure<LineState, LineSolution> {
  protected readonly presets = {
    houses: { label: "Four houses", state: { rows: sizesAndPrices, asked: "1.5" } },
  };

  protected solve({ rows, asked }: LineState) {
    return engine.solveLine(rows, asked);
  }

  override render() {
    const drawing = { width: this.width.pixels, hasSquares: true, step: this.focusedStep };
    return html`${this.houseTable(["Size, x", "Price, y"])}
      <div class="controls">${this.field("asked", "Predict at x =")}</div>
      ${this.errorMessage()}
      ${this.solved(
        ({ working, picture }) => html`<figure>
            ${fitPlot(picture, drawing)}
            <figcaption>The best line. No other makes the squares’ total area smaller.</figcaption>
          </figure>
          ${this.working(working)}`,
      )}`;
  }
}

customElements.define("best-line", BestLine);
