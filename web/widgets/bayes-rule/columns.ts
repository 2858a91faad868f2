import { html, nothing, type TemplateResult } from "lit";
import { type Column, removeButton } from "../hypothesis-calculator.ts";
import type { RuleState } from "./presets.ts";

export interface Sheet {
  state: RuleState;
  /** What the last prior comes to, if it is left blank. */
  rest: string;
  cell: (path: string, label: string, look: string, placeholder?: string) => TemplateResult;
  onRemoveSign: (sign: number) => void;
}

const nameOf = ({ hypotheses }: RuleState, row: number) => hypotheses[row]?.name;

function priorColumn({ state, cell, rest }: Sheet): Column {
  const last = state.hypotheses.length - 1;
  return {
    heading: html`<span class="prior">Prior</span>`,
    cell: (row) =>
      cell(
        `hypotheses.${row}.prior`,
        `P(${nameOf(state, row)})`,
        "prior",
        row === last ? rest : "",
      ),
  };
}

/** A sign's name, which is edited where it heads its column. */
function signHeading(sheet: Sheet, sign: number, lead: string): TemplateResult {
  const { signs, posing } = sheet.state;
  const canGo = signs.length > 1 && (sign > 0 || posing === "likelihoods");
  return html`<span class="led likelihood">
    ${lead}
    <span class="named">
      ${sheet.cell(`signs.${sign}.name`, `Name of sign ${sign + 1}`, "name")}
      ${canGo ? removeButton(signs[sign]?.name ?? "", () => sheet.onRemoveSign(sign)) : nothing}
    </span>
  </span>`;
}

const captioned = (field: TemplateResult, caption: string) =>
  html`<span class="led"><span class="cell-caption" aria-hidden="true">${caption}</span>${field}</span>`;

function likelihoodColumn(sheet: Sheet, sign: number): Column {
  const { state, cell } = sheet;
  const seen = state.signs[sign]?.name;
  const posing = sign === 0 ? state.posing : "likelihoods";
  return {
    heading: signHeading(sheet, sign, posing === "test" ? "Result:" : "Chance of"),
    cell: (row) => {
      const path = `signs.${sign}.likelihoods.${row}`;
      const isLast = row === state.hypotheses.length - 1;
      if (posing === "test") {
        return isLast
          ? captioned(cell("specificity", "Specificity", "likelihood"), "specificity")
          : captioned(
              cell(path, `Sensitivity to ${nameOf(state, row)}`, "likelihood"),
              "sensitivity",
            );
      }
      if (posing === "evidence" && isLast)
        return html`<span class="cell-caption">worked out below</span>`;
      return cell(path, `P(${seen} | ${nameOf(state, row)})`, "likelihood");
    },
  };
}

function countColumns(sheet: Sheet): Column[] {
  const { state, cell } = sheet;
  const seen = state.signs[0]?.name;
  const counts = (key: string, what: string) => (row: number) =>
    cell(`hypotheses.${row}.${key}`, `Count of ${nameOf(state, row)}, ${what}`, "");
  return [
    { heading: signHeading(sheet, 0, ""), cell: counts("countWith", `${seen}`) },
    {
      heading: html`<span class="likelihood">not ${seen}</span>`,
      cell: counts("countWithout", `not ${seen}`),
    },
  ];
}

/** The table's columns of numbers, for the way that the problem is posed. */
export function columnsOf(sheet: Sheet): Column[] {
  const likelihoods = sheet.state.signs.map((_, sign) => likelihoodColumn(sheet, sign));
  return sheet.state.posing === "counts"
    ? [...countColumns(sheet), ...likelihoods.slice(1)]
    : [priorColumn(sheet), ...likelihoods];
}
