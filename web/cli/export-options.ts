import { WrongUsage } from "./errors.ts";
import { parse, wholeNumber } from "./usage.ts";

export interface ExportOptions {
  kind: string;
  out: string;
  seed?: number;
  count?: number;
  /** An assignment's link, from the teach page. */
  assignment?: string;
  lessons?: string[];
}

const largestSeed = 2 ** 32 - 1;

export function exportOptions(args: string[]): ExportOptions {
  const text = { type: "string" } as const;
  const { values, positionals } = parse({
    args,
    allowPositionals: true,
    options: { out: text, seed: text, count: text, assignment: text, lessons: text },
  });
  const [kind, extra] = positionals;
  const { out, seed, count, assignment, lessons } = values;
  if (!kind) throw new WrongUsage("export needs site, offline, scorm, moodle or worksheet.");
  if (extra !== undefined) throw new WrongUsage(`“${extra}” is one argument too many.`);
  if (!out) throw new WrongUsage("export needs --out PATH.");
  if (lessons !== undefined && kind.toLowerCase() !== "site") {
    throw new WrongUsage("--lessons is for export site alone.");
  }
  return {
    kind,
    out,
    seed: seed === undefined ? seed : wholeNumber("--seed", seed, 0, largestSeed),
    count: count === undefined ? count : wholeNumber("--count", count, 1, 1000),
    assignment,
    lessons: lessons?.split(/[\s,]+/).filter(Boolean),
  };
}
