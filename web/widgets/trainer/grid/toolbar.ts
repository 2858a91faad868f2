import { html, type TemplateResult } from "lit";
import type { TableEdit, TableSummary } from "../../../engine/types.ts";
import type { Cell } from "./geometry.ts";

export interface Commands {
  edit: (edit: TableEdit) => void;
  classifyRow: (row: number) => void;
}

type Command = [label: string, run: (() => void) | false];

const button = ([label, run]: Command) =>
  html`<button type="button" class="button" ?disabled=${!run} @click=${run || undefined}>${label}</button>`;

/** A button that opens a short list of commands. */
function commandMenu(id: string, label: string, commands: Command[]): TemplateResult {
  const close = (event: Event) => (event.currentTarget as HTMLElement).hidePopover();
  const place = (event: Event) => {
    const list = event.currentTarget as HTMLElement;
    const { left, bottom } = (list.previousElementSibling as Element).getBoundingClientRect();
    list.style.translate = `${left + scrollX}px ${bottom + scrollY}px`;
  };
  return html`<button type="button" class="button opens" popovertarget=${id}>${label}</button>
    <div id=${id} class="commands" popover @beforetoggle=${place} @click=${close}>
      ${commands.map(button)}
    </div>`;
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
    ${button(["Undo", edit({ action: "undo" }, table.canUndo)])}
    ${button(["Redo", edit({ action: "redo" }, table.canRedo)])}
  </div>`;
}
