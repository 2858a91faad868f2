import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { Answer, Step } from "../../engine/types.ts";
import { count, written } from "../../views/number.ts";
import { slider } from "../../views/slider.ts";
import { Calculator } from "../../widgets/calculator.ts";
import { Width } from "../../widgets/widget.ts";
import { growthPlot } from "./growth-plot.ts";

interface State {
  variables: number;
}

interface Solution extends State {
  steps: Step[];
}

const mostVariables = 100;

/** The rows of a joint table, beside the number of people who could fill them. */
export class TableGrowth extends Calculator<State, Solution> {
  protected readonly presets = { twenty: { label: "20 variables", state: { variables: 20 } } };
  readonly #width = new Width(this);
  #rows: number[] | undefined;

  get steps(): Step[] {
    return this.solution.value?.steps ?? [];
  }

  protected async solve({ variables }: State): Promise<Answer<Solution>> {
    // A direct table for two classes has one number for each row.
    this.#rows ??= (await engine.parameterGrowth(Array(mostVariables).fill(2), 2)).value?.map(
      ({ direct }) => direct.value,
    );
    const { value, error } = await engine.countJointRows(variables);
    return error ? { error } : { value: { variables, steps: value.steps } };
  }

  override render() {
    const onChange = (variables: number) =>
      this.edit((draft) => Object.assign(draft, { variables }));
    return html`<div class="controls">
        ${slider({ label: "Variables", value: this.state.variables, min: 1, max: mostVariables, onChange })}
      </div>
      ${this.errorMessage()} ${this.solved((solution) => this.#figure(solution))}`;
  }

  #figure({ variables, steps }: Solution) {
    const [rows, people, each] = ["rows", "people", "per-person"].map(
      (id) => (steps.find((step) => step.id === id) as Step).value,
    );
    if (!rows || !people || !each) return undefined;
    const size = rows.isRounded ? html`about ${written(rows.decimal)}` : count(rows.value);
    return html`<figure>
        ${growthPlot({
          width: this.#width.pixels,
          across: "Yes/no variables",
          up: "Rows",
          at: variables,
          series: [
            {
              label: "Rows in the table",
              colour: "var(--class-5)",
              counts: this.#rows ?? [],
              side: "above",
            },
          ],
          landmarks: [{ label: "Everyone alive", count: people.value }],
        })}
        <figcaption>
          Each mark up the side is many times the one below, so steady doubling draws a straight line.
        </figcaption>
      </figure>
      <p class="answer" aria-live="polite">
        The table has <b>${size}</b> rows.
        ${each.value > 1 ? html`That is about <b>${written(each.decimal)}</b> for each person alive.` : "There are more people than that."}
      </p>`;
  }
}

customElements.define("table-growth", TableGrowth);
