import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMessage } from "node:util";
import { type Core, loadCore } from "../engine/load.ts";
import type { Given } from "../engine/types.ts";
import { decode, type FileText } from "../files/decode.ts";
import { classifyOptions } from "./classify-options.ts";
import { accepted, BadInput, WrongUsage } from "./errors.ts";
import { asJson, asText, type Report } from "./report.ts";
import { print } from "./terminal.ts";

const table = 0;

function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    throw new BadInput(`Cannot read ${path}: ${errno ? getSystemErrorMessage(errno) : message}.`);
  }
}

function readText(path: string, encoding?: string): FileText {
  const { value, error } = decode(readBytes(path), encoding);
  if (error) throw new BadInput(`${path}: ${error.message} The option is --encoding.`);
  return value;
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
  const { data, test, encoding, open, settings, givens, json } = classifyOptions(args);
  const text = readText(data, encoding);
  const core = await loadCore(readBytes(join(import.meta.dirname, "../wasm/bayes.wasm")));
  const summary = accepted(core.openTable(table, text, open), data);
  const modelNotes = core.modelNotes(table, settings);
  const source = modelNotes.error?.field === "alpha" ? "--alpha" : data;
  const report: Report = {
    summary,
    settings,
    notes: [...summary.notes, ...accepted(modelNotes, source)],
  };
  if (givens.length > 0 || test === undefined) {
    const query = readGivens(core, givens);
    report.query = accepted(core.classify(table, settings, query, "products"), "--given");
    report.notes.push(...report.query.notes);
  }
  if (test !== undefined) {
    report.test = accepted(core.testAccuracy(table, settings, readText(test, encoding)), test);
    report.notes.push(...report.test.notes);
  }
  print(json ? [asJson(report)] : asText(report));
}
