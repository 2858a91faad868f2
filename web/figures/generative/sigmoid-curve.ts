import { html, svg } from "lit";
import { engine } from "../../engine/client.ts";
import type { SigmoidProblem, SigmoidSolution } from "../../engine/types.ts";
import { dragHandle } from "../../views/drag.ts";
import { plane } from "../../views/plane.ts";
import { curve, type Scale } from "../../views/plot.ts";
import { Calculator } from "../../widgets/calculator.ts";
import { Width } from "../../widgets/widget.ts";
import "../../views/drag.css";
import "./generative.css";

/** Logistic regression with one feature. */
export class SigmoidCurve extends Calculator<SigmoidProblem, SigmoidSolution> {
  protected readonly presets = {
    fever: { label: "Days of fever", state: { weight: "2", x: "3", bias: "-4" } },
  };
  readonly #width = new Width(this);

  protected solve(state: SigmoidProblem) {
    return engine.solveSigmoid(state);
  }

  override render() {
    return html`<div class="controls">
        ${this.field("x", "Days of fever, x")} ${this.field("weight", "Weight, w")}
        ${this.field("bias", "Constant, b")}
      </div>
      ${this.errorMessage()}
      ${this.solved((solution) => [this.#plot(solution), this.working(solution.working)])}`;
  }

  #plot({ x: days, chance, xs, chances }: SigmoidSolution) {
    const domain: [number, number] = [xs[0] ?? 0, xs.at(-1) ?? 1];
    const inside = (x: Scale, y: Scale) =>
      svg`<path class="guide" d="M${x(domain[0])} ${y(0.5)}H${x(domain[1])}"></path>
        <text class="quiet" x=${x(domain[0]) + 6} y=${y(0.5) - 6}>evens</text>`;
    const over = (x: Scale, y: Scale) => [
      svg`<path class="curve" d=${curve(xs, chances, x, y)}></path>
        <path class="guide" d="M${x(days)} ${y(0)}V${y(chance)}"></path>`,
      dragHandle({
        label: "Days of fever",
        axis: "x",
        value: days,
        valueText: this.state.x,
        domain,
        range: [x(domain[0]), x(domain[1])],
        across: y(chance),
        step: 0.1,
        onMove: (value) => this.type([{ field: "x", text: String(Number(value.toFixed(1))) }]),
      }),
    ];
    return html`<figure>
      ${plane({
        label: "The sigmoid of wx + b",
        width: this.#width.pixels,
        height: 210,
        x: { label: "Days of fever, x", domain },
        y: { label: "Chance of flu", domain: [0, 1] },
        inside,
        over,
      })}
      <figcaption>The curve is σ(wx + b). The weight sets how steep it is, and b slides it along.</figcaption>
    </figure>`;
  }
}

customElements.define("sigmoid-curve", SigmoidCurve);
