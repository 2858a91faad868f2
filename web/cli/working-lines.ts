import type { Step, Working } from "../engine/types.ts";

/** A step's operation, written out on `parts`, which stand for the steps that it uses. */
function formula({ operation, count }: Step, parts: string[]): string | undefined {
  const [a, b, c] = parts;
  const isSmoothed = count && count.addedToWhole.value !== 0;
  return {
    given: undefined,
    count: isSmoothed
      ? `(${count.part.decimal} + ${count.addedToPart.decimal})/(${count.whole.decimal} + ${count.addedToWhole.decimal})`
      : undefined,
    sum: parts.join(" + "),
    difference: parts.join(" − "),
    product: parts.join(" × "),
    quotient: parts.join(" ÷ "),
    complement: `1 − ${a}`,
    power: `(${a})^${b}`,
    squareRoot: `√${a}`,
    logarithm: `ln ${a}`,
    exponential: `exp(${a})`,
    density: `bell(${a}; mean ${b}, variance ${c})`,
  }[operation];
}

function line(step: Step, steps: Step[]): string {
  const parts = step.uses.map((used) => steps[used]?.written ?? "");
  const { value } = step;
  const result = step.role === "posterior" ? value.fraction : step.written;
  const sides = new Set([step.label, formula(step, parts) ?? result, result]);
  const rounded = `${value.isRounded ? "≈" : "="} ${value.decimal}`;
  return [...sides].join(" = ") + (sides.has(value.decimal) ? "" : ` ${rounded}`);
}

/** A terminal has no room for captions, so each likelihood gets a line, under its class's prior. */
export function workingLines({ steps }: Working): string[] {
  return steps
    .filter((step) => step.role !== "plain")
    .map((step) => `${step.role === "likelihood" ? "  " : ""}${line(step, steps)}`);
}
