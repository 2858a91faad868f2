import type { Printed, Step } from "../engine/types.ts";

/** How each operation is written, for the page, the exports and the command line alike. */

/** Signs, and the places of the operands among them. */
export type Spelling = (string | number)[];

type ByOperation<T> = Partial<Record<Step["operation"], T>>;

export const joiners: ByOperation<string> = {
  sum: "+",
  difference: "−",
  product: "×",
  quotient: "÷",
};

const patterns: ByOperation<Spelling> = {
  complement: ["1 − ", 0],
  power: ["(", 0, ")^", 1],
  squareRoot: ["√", 0],
  logarithm: ["ln ", 0],
  exponential: ["exp(", 0, ")"],
  density: ["exp(−(", 0, "−", 1, ")² ÷ (2 ×", 2, "))", " ÷ √(2π ×", 2, ")"],
};

/** A step's operation on one line. It is empty for a given number or a count. */
export function spelling({ operation, uses }: Step): Spelling {
  const joiner = joiners[operation];
  if (!joiner) return patterns[operation] ?? [];
  return uses.flatMap((_, place) => (place ? [` ${joiner} `, place] : [place]));
}

/** The terms above and below the line of a smoothed count: 2 and 1, over 9 and 3. */
export function smoothedTerms({ operation, count }: Step): [string[], string[]] | undefined {
  if (operation !== "count" || !count || count.addedToWhole.value === 0) return undefined;
  return [
    [count.part.decimal, count.addedToPart.decimal],
    [count.whole.decimal, count.addedToWhole.decimal],
  ];
}

/** Inside a later line, a power or a logarithm keeps its count in view. */
export function showsOperands(
  { caption, operation, uses: [first = -1] }: Step,
  steps: Step[],
): boolean {
  return (
    !!caption && (operation === "power" || (operation === "logarithm" && !!steps[first]?.caption))
  );
}

/** A posterior is the answer, so it leads with its fraction. Other steps read as they will later. */
export function resultText({ role, uses, value, written }: Step): string {
  return role === "posterior" && uses.length > 0 ? value.fraction : written;
}

/** The sign that goes before `text`: ≈ if it is the number's rounded decimal. */
export function equals(number: Printed, text: string): string {
  return number.isRounded && text === number.decimal ? "≈" : "=";
}
