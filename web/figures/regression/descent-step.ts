import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { DescentProblem, LineSolution } from "../../engine/types.ts";
import { fitPlot } from "./fit.ts";
import { descentFromZero, HouseFigure, sizesAndPrices } from "./houses.ts";

const scaled = { ...descentFromZero, steps: "1" };
const inSquareFeet = sizesAndPrices.map(([size = "", price = ""]) => [
  size.replace(/^0?\.|\./, ""),
  price,
]);

/** One step of gradient descent, by hand. */
export class DescentStep extends HouseFigure<DescentProblem, LineSolution> {
  protected readonly presets = {
    scaled: { label: "Size in 1,000 ft²", state: scaled },
    unscaled: { label: "Size in ft²", state: { ...scaled, rows: inSquareFeet } },
  };
  protected override readonly viewKeys = ["steps"];

  protected solve(state: DescentProblem) {
    return engine.solveDescentStep(state);
  }

  override render() {
    const drawing = { width: this.width.pixels, xName: "Size, x", step: this.focusedStep };
    return html`<div class="controls">${this.presetMenu()}</div>
      ${this.houseTable(["Size, x", "Price, y"])}
      <div class="controls">
        ${this.field("theta0", "First θ₀")} ${this.field("theta1", "First θ₁")}
        ${this.field("rate", "α")} ${this.field("steps", "Step number")}
      </div>
      ${this.errorMessage()}
      ${this.solved(
        ({ working, picture }) => html`<figure>
            ${fitPlot(picture, drawing)}
            <figcaption>
              The line before the step is solid, with a bar for each residual. The line after it is
              dashed.
            </figcaption>
          </figure>
          ${this.working(working)}`,
      )}`;
  }
}

customElements.define("descent-step", DescentStep);
