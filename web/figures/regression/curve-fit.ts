import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { engine } from "../../engine/client.ts";
import type { NormalEquation, Printed, Step, TermsSolution } from "../../engine/types.ts";
import { written } from "../../views/number.ts";
import { fitPlot } from "./fit.ts";
import { facts, HouseFigure, houses } from "./houses.ts";

interface CurveState {
  rows: string[][];
  terms: string[];
}

type Fit = TermsSolution & { names: string[] };

/** The features that each term multiplies. */
const allTerms = Object.entries({
  size: [0],
  "size²": [0, 0],
  "size³": [0, 0, 0],
  "size⁴": [0, 0, 0, 0],
  bedrooms: [1],
  floors: [2],
  age: [3],
  "size × age": [0, 3],
});

const preset = (label: string, ...terms: string[]) => ({ label, state: { rows: houses, terms } });

function equationTable({ gram, moments, theta, anotherTheta }: NormalEquation, names: string[]) {
  const cell = (number: Printed | undefined, look = "") =>
    number
      ? html`<td class=${look} data-exact=${number.exact ?? nothing}>${written(number.decimal)}</td>`
      : nothing;
  const isSingular = anotherTheta.length > 0;
  return html`<div class="frame" tabindex="0" role="group" aria-label="The normal equation">
    <table class="ruled equation">
      <thead>
        <tr>
          <th>Term</th>
          <th class="apart">${isSingular ? "One θ" : "θ"}</th>
          ${isSingular ? html`<th>Another</th>` : nothing}
          <th class="apart" colspan=${gram.length}>XᵀX</th>
          <th class="apart">Xᵀy</th>
        </tr>
      </thead>
      <tbody>
        ${gram.map(
          (row, j) => html`<tr>
            <th scope="row">${names[j]}</th>
            ${cell(theta[j], "apart")} ${cell(anotherTheta[j])}
            ${row.map((entry, k) => cell(entry, k ? "quiet" : "quiet apart"))}
            ${cell(moments[j], "quiet apart")}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** The normal equation with any choice of terms. */
export class CurveFit extends HouseFigure<CurveState, Fit> {
  protected readonly presets = {
    curve: preset("A curve", "size", "size²"),
    all: preset("All four features", "size", "bedrooms", "floors", "age"),
    wiggly: preset("Too many powers", "size", "size²", "size³", "size⁴"),
  };

  get steps(): Step[] {
    return this.solution.value?.facts ?? [];
  }

  protected async solve({ rows, terms }: CurveState) {
    const chosen = allTerms.filter(([name]) => terms.includes(name));
    const answer = await engine.solveTerms({ rows, terms: chosen.map(([, factors]) => factors) });
    if (answer.error) return answer;
    return { value: { ...answer.value, names: ["1", ...chosen.map(([name]) => name)] } };
  }

  override render() {
    return html`<div class="controls">${this.presetMenu()}</div>
      ${this.houseTable(["Size", "Bedrooms", "Floors", "Age", "Price, y"])}
      <fieldset class="controls" aria-label="Terms">
        <span class="field-label">Terms</span> ${allTerms.map(([name]) => this.#tick(name))}
      </fieldset>
      ${this.errorMessage()}
      ${this.solved(
        (fit) => html`<p class="account" aria-live="polite">${fit.account}</p>
          ${equationTable(fit.equation, fit.names)} ${facts(fit.facts)}
          <figure>
            ${fitPlot(fit.picture, { width: this.width.pixels })}
            <figcaption>
              ${
                fit.picture.curves.length > 0
                  ? "The fitted curve. If another fits as well, it is dashed."
                  : "Size alone no longer fixes the prediction, so a ring marks each house’s."
              }
            </figcaption>
          </figure>`,
      )}`;
  }

  #tick(name: string) {
    const isOn = this.state.terms.includes(name);
    const toggle = () =>
      this.edit((draft) => {
        draft.terms = isOn ? draft.terms.filter((term) => term !== name) : [...draft.terms, name];
      });
    return html`<label><input type="checkbox" .checked=${live(isOn)} @change=${toggle} />${name}</label>`;
  }
}

customElements.define("curve-fit", CurveFit);
