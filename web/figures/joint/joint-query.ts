import { html, nothing } from "lit";
import { engine } from "../../engine/client.ts";
import type { Highlight, JointQuery, JointSolution, TypedJoint } from "../../engine/types.ts";
import { brief, result } from "../../views/number.ts";
import { Calculator } from "../../widgets/calculator.ts";
import "./joint-query.css";

interface State extends TypedJoint, JointQuery {
  /** What is known throughout. With it, the query is answered by Bayes' rule. */
  background?: string;
}

const table: TypedJoint = {
  names: ["A", "B", "C"],
  entries: ["0.30", "0.05", "0.10", "0.05", "0.05", "0.10", "0.25", ""],
};

const preset = (event: string, given = "") => ({
  label: given ? `${event}, given ${given}` : event,
  state: { ...table, event, given },
});

/** Any question of a joint table, with the rows that answer it lit up. */
export class JointQueryFigure extends Calculator<State, JointSolution> {
  protected readonly presets = {
    a: preset("A"),
    both: preset("A and B"),
    either: preset("A or B"),
    mixed: preset("(A and not B) or C"),
    "given-b": preset("A", "B"),
    "given-two": preset("A", "B, not C"),
    "given-either": preset("C", "A or B"),
    third: {
      label: "Bayes’ rule, given not C",
      state: { ...table, event: "A", given: "B", background: "not C" },
    },
  };

  protected solve(state: State) {
    return state.background === undefined
      ? engine.queryJoint(state, state)
      : engine.queryJointByBayes(state, state, state.background);
  }

  override render() {
    const { background } = this.state;
    return html`<div class="controls">${this.presetMenu()}</div>
      <div class="controls">
        ${this.field("event", "Chance of", { look: "wide" })}
        ${this.field("given", "given", { look: "wide", placeholder: "nothing" })}
        ${background === undefined ? nothing : this.field("background", "knowing", { look: "wide" })}
      </div>
      ${this.errorMessage()}
      <div class="pair">${this.#table()}
      ${this.solved(({ working }) => {
        const answer = working.steps.at(-1);
        return html`<p class="answer" aria-live="polite">
            ${answer?.label} = <span class=${answer?.role}>${answer && result(brief(answer.value))}</span>
          </p>
          ${this.working(working)}`;
      })}</div>`;
  }

  #table() {
    const highlights = this.solution.error ? [] : (this.solution.value?.highlights ?? []);
    const light = highlights.find(({ step }) => step === this.focusedStep?.id) ?? highlights.at(-1);
    const isShare = light !== undefined && light.among.length < this.state.entries.length;
    return html`<figure>
      <div class="frame"><table class="ruled">
        <thead>
          <tr>
            ${this.state.names.map((name) => html`<th scope="col" class="bit">${name}</th>`)}
            <th scope="col" colspan="2">Probability</th>
            <th scope="col" class="part">Used in</th>
          </tr>
        </thead>
        <tbody>${this.solution.value?.rowNames.map((name, row) => this.#row(name, row, light, isShare))}</tbody>
      </table></div>
      <figcaption>
        1 means true and 0 means false. The rows being added are lit, and those that a condition
        rules out turn grey. Left blank, the last row takes what the others leave.
      </figcaption>
    </figure>`;
  }

  #row(name: string, row: number, light: Highlight | undefined, isShare: boolean) {
    const entries = this.solution.value?.working.steps.slice(0, this.state.entries.length) ?? [];
    const longest = Math.max(...entries.map(({ value }) => value.value));
    const entry = entries[row]?.value;
    const [look, part] = partOf(row, light, isShare);
    const placeholder = row === this.state.entries.length - 1 ? entry?.decimal : undefined;
    return html`<tr class=${look}>
      ${[...name].map((bit) => html`<td class="bit">${bit}</td>`)}
      <td class="entry">${this.field(`entries.${row}`, `Probability of row ${name}`, { hideLabel: true, placeholder })}</td>
      <td class="length">
        <svg aria-hidden="true"><rect width="${((entry?.value ?? 0) / longest) * 100}%" height="100%" rx="2"></rect></svg>
      </td>
      <td class="part">${part}</td>
    </tr>`;
  }
}

/** A row's CSS class, and its part in the sum or the fraction in words. */
function partOf(row: number, light: Highlight | undefined, isShare: boolean): [string, string] {
  if (light?.counted.includes(row)) return ["counted", isShare ? "top, bottom" : "the sum"];
  if (!isShare) return ["", ""];
  return light?.among.includes(row) ? ["among", "bottom"] : ["ruled-out", ""];
}

customElements.define("joint-query", JointQueryFigure);
