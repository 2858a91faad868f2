import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { Answer, ParameterCounts, Working } from "../../engine/types.ts";
import { count } from "../../views/number.ts";
import { slider } from "../../views/slider.ts";
import { Calculator } from "../../widgets/calculator.ts";
import { Width } from "../../widgets/widget.ts";
import { growthPlot, type Series } from "../joint/growth-plot.ts";

interface State {
  /** How many values each feature can take, and how many of those features are in use. */
  values: number[];
  features: number;
}

interface Solution {
  working: Working;
  growth: ParameterCounts[];
  features: number;
}

const classes = 2;

const models: (Omit<Series, "counts"> & { key: keyof ParameterCounts })[] = [
  { key: "full", label: "Full model", colour: "var(--class-5)", side: "above" },
  { key: "direct", label: "Direct table", colour: "var(--class-7)", side: "below" },
  { key: "naive", label: "Naive model", colour: "var(--class-3)", side: "above" },
];

/** How many numbers a classifier must learn, with the naive assumption and without. */
export class ParameterCountsFigure extends Calculator<State, Solution> {
  protected readonly presets = {
    binary: { label: "Yes/no features", state: { values: Array(30).fill(2), features: 20 } },
    tennis: { label: "Play tennis", state: { values: [3, 3, 2, 2], features: 4 } },
  };
  protected override readonly viewKeys = ["features"];
  readonly #width = new Width(this);

  protected async solve({ values, features }: State): Promise<Answer<Solution>> {
    const growth = await engine.parameterGrowth(values, classes);
    if (growth.error) return growth;
    const { value, error } = await engine.countParameters(values.slice(0, features), classes);
    return error ? { error } : { value: { working: value, growth: growth.value, features } };
  }

  override render() {
    const { values, features } = this.state;
    const onChange = (features: number) => this.edit((draft) => Object.assign(draft, { features }));
    return html`<div class="controls">
        ${this.presetMenu()}
        ${slider({ label: "Features", value: features, min: 1, max: values.length, onChange })}
      </div>
      ${this.errorMessage()} ${this.solved((solution) => this.#figure(solution))}`;
  }

  #figure({ working, growth, features }: Solution) {
    const needs = (key: keyof ParameterCounts) => count(growth[features - 1]?.[key].value ?? 0);
    return html`<figure>
        ${growthPlot({
          width: this.#width.pixels,
          across: "Features",
          up: "Free parameters",
          at: features,
          series: models.map((model) => ({
            ...model,
            counts: growth.map((counts) => counts[model.key].value),
          })),
        })}
        <figcaption>
          The numbers to learn, for two classes. Each mark up the side is many times the one below.
        </figcaption>
      </figure>
      <p class="answer" aria-live="polite">
        The full model needs <b>${needs("full")}</b> numbers, and the naive model <b>${needs("naive")}</b>.
      </p>
      ${this.working(working)}`;
  }
}

customElements.define("parameter-counts", ParameterCountsFigure);
