import { html, nothing, type TemplateResult } from "lit";
import type { ColumnSummary } from "../../engine/types.ts";
import { menu } from "../../views/fields.ts";
import { count } from "../../views/number.ts";
import { kinds } from "./kinds.ts";
import type { Fit, Session } from "./session.ts";

const mostListed = 200;

function columnRow(session: Session, summary: ColumnSummary, column: number): TemplateResult {
  const { name, kind, guessedKind, why, missing } = summary;
  const isClass = column === session.fit?.table.classColumn;
  const kindMenu = menu({
    label: `Kind of ${name}`,
    hideLabel: true,
    value: kind,
    options: kinds,
    onChange: (chosen) => session.edit({ action: "setKind", column, kind: chosen }),
  });
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${isClass ? html`<b>the class</b>` : kindMenu}</td>
    <td class="quiet">
      ${isClass || kind === guessedKind ? why : "your choice"}${missing ? `; ${count(missing, "cell")} missing` : nothing}
    </td>
  </tr>`;
}

/** What was guessed about each column, with the means to change it. */
export function columnsPanel(session: Session): TemplateResult {
  const { columns, classColumn } = (session.fit as Fit).table;
  const options = columns.map(({ name }, column) => [String(column), name] as const);
  const unlisted = columns.length - mostListed;
  return html`<div class="controls">
      ${menu({
        label: "Class to predict",
        value: String(classColumn ?? ""),
        options: classColumn === undefined ? [["", "choose one"], ...options] : options,
        onChange: (column) => session.edit({ action: "setClass", column: Number(column) }),
      })}
    </div>
    <div class="frame">
      <table class="ruled columns">
        <thead>
          <tr>
            <th scope="col">Column</th>
            <th scope="col">Kind</th>
            <th scope="col">Why</th>
          </tr>
        </thead>
        <tbody>
          ${columns.slice(0, mostListed).map((summary, column) => columnRow(session, summary, column))}
        </tbody>
      </table>
    </div>
    ${unlisted > 0 ? html`<p class="aside">and ${count(unlisted, "more column")}</p>` : nothing}`;
}
