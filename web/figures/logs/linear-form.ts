import { html } from "lit";
import { engine } from "../../engine/client.ts";
import type { BinaryFeature, LinearProblem, Working } from "../../engine/types.ts";
import { segments } from "../../views/fields.ts";
import { Calculator, type Presets } from "../../widgets/calculator.ts";

/** Naive Bayes on yes-or-no features, rewritten as a constant plus weights. */
export class LinearForm extends Calculator<LinearProblem, Working> {
  protected readonly presets: Presets<LinearProblem> = {
    tennis: {
      label: "Humidity and wind",
      state: {
        prior: "9/14",
        features: [
          { name: "High", p: "3/9", q: "4/5", isOn: true },
          { name: "Strong", p: "3/9", q: "3/5", isOn: true },
        ],
      },
    },
  };

  protected solve(problem: LinearProblem) {
    return engine.linearForm(problem);
  }

  override render() {
    return html`<div class="controls">${this.field("prior", "P(Yes)", { look: "prior" })}</div>
      ${this.state.features.map((feature, index) => this.#row(feature, index))}
      ${this.errorMessage()} ${this.solved((working) => this.working(working))}`;
  }

  #row({ name, isOn }: BinaryFeature, index: number) {
    const look = "likelihood";
    return html`<div class="controls">
      ${this.field(`features.${index}.p`, `P(${name} | Yes)`, { look })}
      ${this.field(`features.${index}.q`, `P(${name} | No)`, { look })}
      ${segments({
        label: `Whether ${name} is on`,
        value: isOn ? "on" : "off",
        options: [
          ["off", "x = 0"],
          ["on", "x = 1"],
        ],
        onChange: (chosen) =>
          this.edit(({ features }) =>
            Object.assign(features[index] ?? {}, { isOn: chosen === "on" }),
          ),
      })}
    </div>`;
  }
}

customElements.define("linear-form", LinearForm);
