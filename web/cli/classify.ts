import { statSync } from "node:fs";
import type { Core } from "../engine/load.ts";
import type { Given } from "../engine/types.ts";
import { largestFile, tooLarge } from "../files/contents.ts";
import { readFile } from "../files/read-file.ts";
import { builtCore, readBytes, withFile } from "./built.ts";
import { classifyOptions } from "./classify-options.ts";
import { accepted, BadInput, WrongUsage } from "./errors.ts";
import { asJson, asText, type Report } from "./report.ts";
import { print } from "./terminal.ts";

const table = 0;

async function readTable(path: string, encoding?: string, sheet?: string) {
  const { size } = withFile("read", path, () => statSync(path));
  const { value, error } =
    size > largestFile ? tooLarge : await readFile(readBytes(path), encoding);
  const hint = error?.field === "encoding" ? " The option is --encoding." : "";
  if (error) throw new BadInput(`${path}: ${error.message}${hint}`);
  const names = value.sheets.map(({ name }) => `“${name}”`).join(", ");
  if (sheet === undefined) {
    const note = `Read the sheet “${value.sheet}” of ${path}. Its sheets are ${names}.`;
    return { text: value.text, notes: value.sheets.length > 1 ? [note] : [] };
  }
  const named = value.sheets.find(({ name }) => name.toLowerCase() === sheet.toLowerCase());
  if (named) return { text: named.text, notes: [] };
  const choices = names ? `Those with cells are ${names}.` : "It is not a workbook.";
  throw new BadInput(`${path} has no sheet “${sheet}”. ${choices}`);
}

/** A name and a value may both hold "=", so the first split that names a column is taken. */
function readGiven(core: Core, pair: string): Given {
  const signs = [...pair.matchAll(/=/g)].map((match) => match.index);
  const columnBefore = (sign?: number) => core.findColumn(table, pair.slice(0, sign));
  const sign = signs.find((each) => !columnBefore(each).error) ?? pair.indexOf("=");
  return { column: accepted(columnBefore(sign), "--given"), text: pair.slice(sign + 1) };
}

function readGivens(core: Core, pairs: string[]): Given[] {
  const givens = new Map<number, Given>();
  for (const pair of pairs) {
    const given = readGiven(core, pair);
    if (givens.has(given.column)) {
      throw new WrongUsage(`--given has two values for column ${given.column + 1}.`);
    }
    givens.set(given.column, given);
  }
  return [...givens.values()];
}

export async function classify(args: string[]): Promise<void> {
  const { data, test, sheet, testSheet, encoding, open, settings, givens, json } =
    classifyOptions(args);
  const { text, notes } = await readTable(data, encoding, sheet);
  const core = await builtCore();
  const summary = accepted(core.openTable(table, text, open), data);
  const modelNotes = core.modelNotes(table, settings);
  const source = modelNotes.error?.field === "alpha" ? "--alpha" : data;
  const report: Report = {
    summary,
    settings,
    notes: [...notes, ...summary.notes, ...accepted(modelNotes, source)],
  };
  if (givens.length > 0 || test === undefined) {
    const query = readGivens(core, givens);
    report.query = accepted(core.classify(table, settings, query, "products"), "--given");
    report.notes.push(...report.query.notes);
  }
  if (test !== undefined) {
    const held = await readTable(test, encoding, testSheet);
    report.test = accepted(core.testAccuracy(table, settings, held.text), test);
    report.notes.push(...held.notes, ...report.test.notes);
  }
  print(json ? [asJson(report)] : asText(report));
}
