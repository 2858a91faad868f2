import type { Accuracy, Classification, Settings, TableSummary } from "../engine/types.ts";
import { workingLines } from "./working-lines.ts";

export interface Report {
  summary: TableSummary;
  settings: Settings;
  notes: string[];
  query?: Classification;
  test?: Accuracy;
}

const mostNamedColumns = 25;

const winnerOf = ({ outcome, classes, winners: [winner] }: Classification) =>
  outcome === "decided" && winner !== undefined ? classes[winner] : undefined;

export function asJson({ query, test, notes }: Report): string {
  return JSON.stringify({
    rows: (query ?? test)?.rows,
    ...(query && {
      outcome: query.outcome,
      prediction: winnerOf(query)?.name ?? null,
      classes: query.classes.map(({ name, posterior }) => ({
        name,
        posterior: posterior?.value ?? null,
        exact: posterior?.exact ?? null,
      })),
    }),
    ...(test && { correct: test.correct, total: test.total }),
    notes,
  });
}

const count = (whole: number) => whole.toLocaleString("en");

function modelLines({ summary, settings, query, test }: Report): string[] {
  const target = summary.columns[summary.classColumn ?? 0];
  const used = summary.columns.filter((column) => column !== target && column.kind !== "ignored");
  const kinds = [...new Set(used.map((column) => column.kind))].map((kind) => {
    const names = used.filter((column) => column.kind === kind).map((column) => column.name);
    const unnamed = names.splice(mostNamedColumns).length;
    return `  ${kind}: ${names.join(", ")}${unnamed ? ` and ${count(unnamed)} more` : ""}`;
  });
  const divisor = settings.variance === "sample" ? "n − 1" : "n";
  const variance = used.some(({ kind }) => kind === "gaussian") ? `, variance over ${divisor}` : "";
  return [
    `Trained on ${count((query ?? test)?.rows ?? 0)} rows to predict ${target?.name}.`,
    ...kinds,
    `  settings: α = ${settings.alpha}, priors ${settings.priors}${variance}`,
  ];
}

function verdict(query: Classification): string {
  const winner = winnerOf(query);
  if (winner) return `Prediction: ${winner.name} (${winner.posterior?.percent})`;
  return query.outcome === "tie" ? "No prediction: a tie" : "No prediction: undefined";
}

export function asText(report: Report): string[] {
  const { query, test, notes } = report;
  const paragraphs = [
    modelLines(report),
    notes.map((note) => `Note: ${note}`),
    query ? workingLines(query.working) : [],
    query ? [verdict(query)] : [],
    test ? [`Right on ${count(test.correct)} of ${count(test.total)} test rows.`] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}
