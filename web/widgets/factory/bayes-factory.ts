import { html, nothing, type TemplateResult } from "lit";
import { engine } from "../../engine/client.ts";
import type { Branch, FactoryProblem, FactorySolution } from "../../engine/types.ts";
import { lightFor } from "../../views/breakdown.ts";
import { menu } from "../../views/fields.ts";
import { result } from "../../views/number.ts";
import {
  type Column,
  HypothesisCalculator,
  type HypothesisTable,
} from "../hypothesis-calculator.ts";
import "./bayes-factory.css";
import { outputFlow } from "./flow.ts";
import { machine, presets } from "./presets.ts";

const picks = [
  ["fromOutput", "from all output"],
  ["machineFirst", "a machine at random"],
] as const;

const findings = [
  ["defective", "defective"],
  ["good", "good"],
  ["batch", "a batch with"],
] as const;

/** The first letter that no machine has, while the letters last. */
function nextName({ machines }: FactoryProblem): string {
  const isFree = (letter: string) => machines.every(({ name }) => name !== letter);
  return [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(isFree) ?? `M${machines.length + 1}`;
}

function answer({ breakdown, asked }: FactorySolution): TemplateResult {
  const { name, posterior } = breakdown.branches[asked] as Branch;
  return html`<p class="answer">
    So the chance that <i>${name}</i> made it is
    <span class="posterior">${result(posterior)}</span>.
  </p>`;
}

/** Which machine made this item, or this batch? */
export class BayesFactory extends HypothesisCalculator<FactoryProblem, FactorySolution> {
  protected readonly presets = presets;
  protected override readonly viewKeys = ["asked"];

  protected solve(state: FactoryProblem) {
    return engine.solveFactory(state);
  }

  override render() {
    return html`<div class="controls">${this.presetMenu()}</div>
      ${this.inputs(this.#table(), this.#otherInputs())}
      ${this.solved((solution) => this.#solution(solution))}`;
  }

  #otherInputs(): TemplateResult {
    const { pick, finding } = this.state;
    const batch = html`<span class="batch">
      ${this.field("defects", "Defective items", { hideLabel: true })} defective in
      ${this.field("batchSize", "Items in the batch", { hideLabel: true })}
    </span>`;
    return html`
      ${menu({ label: "Pick", value: pick, options: picks, onChange: this.choose("pick") })}
      ${menu({ label: "It is", value: finding, options: findings, onChange: this.choose("finding") })}
      ${finding === "batch" ? batch : nothing}`;
  }

  #solution(solution: FactorySolution): TemplateResult {
    const drawing = { width: this.width.pixels, light: lightFor(this.focusedStep) };
    return html`${answer(solution)} ${this.working(solution.working)}
    ${outputFlow(solution, drawing)}`;
  }

  #shareColumn(): Column {
    const { machines, pick } = this.state;
    if (pick === "machineFirst") {
      return {
        heading: html`<span class="prior">Chance of pick</span>`,
        cell: () => html`<span class="prior">1 in ${machines.length}</span>`,
      };
    }
    return {
      heading: html`<span class="prior">Output share</span>`,
      cell: (row) =>
        this.cell(
          `machines.${row}.share`,
          `Share of ${machines[row]?.name}`,
          "prior",
          row === machines.length - 1 ? "the rest" : "",
        ),
    };
  }

  #table(): HypothesisTable {
    const names = this.state.machines.map(({ name }) => name);
    const rateColumn: Column = {
      heading: html`<span class="likelihood">Defect rate</span>`,
      cell: (row) =>
        this.cell(`machines.${row}.rate`, `Defect rate of ${names[row]}`, "likelihood"),
    };
    return {
      path: "machines",
      item: "machine",
      priorKey: "share",
      names,
      fewest: 1,
      columns: [this.#shareColumn(), rateColumn],
      branches: this.solution.value?.breakdown.branches,
      onAdd: () => this.edit((draft) => draft.machines.push(machine(nextName(draft), "0", "0.02"))),
      onRemove: (row) => this.removeRow(row, ({ machines }) => machines.splice(row, 1)),
    };
  }
}

customElements.define("bayes-factory", BayesFactory);
