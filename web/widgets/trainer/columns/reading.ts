import { html, nothing } from "lit";
import type { OpenOptions, TableSummary } from "../../../engine/types.ts";
import { menu, type Options } from "../../../views/fields.ts";
import { count } from "../../../views/number.ts";

const separators: Options<string> = [
  [",", "commas"],
  [";", "semicolons"],
  ["\t", "tabs"],
  ["|", "bars"],
  [" ", "spaces"],
];

const formats = {
  delimited: "a plain table",
  arff: "an ARFF file, which declares its columns",
  markdown: "a Markdown table",
  spaced: "columns set apart by spaces",
};

export function formatSentence({ format, rows, columns }: TableSummary): string {
  const missing = columns.reduce((sum, column) => sum + column.missing, 0);
  const gaps = missing ? `${count(missing, "cell")} missing` : "no cell missing";
  return `Read as ${formats[format]}: ${count(rows, "row")} and ${count(columns.length, "column")}, with ${gaps}.`;
}

/** The guesses that can be changed only by reading the text again. */
export function readingMenus(table: TableSummary, reread: (change: OpenOptions) => void) {
  const { format, hasHeader, separator } = table;
  if (format === "arff") return nothing;
  const isListed = separators.some(([listed]) => listed === separator);
  return html`${menu({
    label: "First row",
    value: hasHeader ? "header" : "data",
    options: [
      ["header", "names"],
      ["data", "data"],
    ],
    onChange: (value) => reread({ header: value === "header" }),
  })}
  ${menu({
    label: "Separator",
    value: separator,
    options: isListed ? separators : [...separators, [separator, separator]],
    onChange: (chosen) => reread({ separator: chosen }),
  })}`;
}
