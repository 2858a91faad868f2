import { html, type TemplateResult } from "lit";
import type { TableEdit, TableSummary } from "../../../engine/types.ts";
import { commandButton, commandMenu } from "../../../views/commands.ts";
import type { Cell } from "./geometry.ts";

export interface Commands {
  edit: (edit: TableEdit) => void;
  classifyRow: (row: number) => void;
}

/** What can be done to the row and the column under the cursor. */
export function toolbar(id: string, table: TableSummary, at: Cell, to: Commands): TemplateResult {
  const { row, column } = at;
  const isRow = row >= 0 && row < table.rows;
  const name = table.columns[column]?.name.slice(0, 24);
  const edit = (change: TableEdit, isPossible = true) => isPossible && (() => to.edit(change));
  const thisRow = isRow ? `row ${row + 1}` : "this row";
  return html`<div class="controls">
    ${commandMenu(`${id}-row`, "Row", [
      [`Classify ${thisRow}`, isRow && (() => to.classifyRow(row))],
      ["Add a row above", edit({ action: "insertRow", row }, row >= 0)],
      ["Add a row below", edit({ action: "insertRow", row: Math.min(row + 1, table.rows) })],
      [`Remove ${thisRow}`, edit({ action: "removeRow", row }, isRow)],
    ])}
    ${commandMenu(`${id}-column`, "Column", [
      [`Predict ${name}`, edit({ action: "setClass", column }, column !== table.classColumn)],
      ["Add a column before", edit({ action: "insertColumn", column })],
      ["Add a column after", edit({ action: "insertColumn", column: column + 1 })],
      [`Copy ${name}`, edit({ action: "duplicateColumn", column })],
      [`Remove ${name}`, edit({ action: "removeColumn", column }, table.columns.length > 1)],
    ])}
    ${commandButton(["Undo", edit({ action: "undo" }, table.canUndo)])}
    ${commandButton(["Redo", edit({ action: "redo" }, table.canRedo)])}
  </div>`;
}
