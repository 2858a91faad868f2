import type { Step } from "../engine/types.ts";
import {
  equals,
  joiners,
  resultText,
  showsOperands,
  smoothedTerms,
  spelling,
} from "../views/spelling.ts";

/** How one format writes the pieces of a formula. */
export interface Notation {
  /** A number as the core wrote it: "3/9", "−1.5", "3.579e-5". */
  number(text: string): string;
  /** Fixed signs and names, such as "×" and "ln". */
  signs(text: string): string;
  brackets(inside: string): string;
  /** An operand of ÷, which must read as one number. */
  whole(operand: string): string;
  over(top: string, bottom: string): string;
  power(base: string, exponent: string): string;
  root(inside: string): string;
  /** An operand with the word that names it. */
  captioned(operand: string, caption: string): string;
}

/** Whether it reads as one number on a single line, without brackets. */
export const isOneTerm = (text: string): boolean => !/[ /]/.test(text.replace(/\(.*\)/, ""));

/** A step's operation written out on its operands, in pieces between which a line may break. */
function formula(step: Step, parts: string[], pen: Notation): string[] {
  const [top, bottom] =
    smoothedTerms(step)?.map((terms) => terms.map(pen.number).join(" + ")) ?? [];
  if (top && bottom) return [pen.over(top, bottom)];
  const joiner = joiners[step.operation];
  if (joiner) {
    return parts
      .map((part) => (step.operation === "quotient" ? pen.whole(part) : part))
      .map((part, index) => (index ? `${pen.signs(joiner)} ${part}` : part));
  }
  const [a = "", b = "", c = ""] = parts;
  const minus = pen.signs("−");
  // Those that a format can set better than on one line.
  switch (step.operation) {
    case "power":
      return [pen.power(pen.brackets(a), b)];
    case "squareRoot":
      return [pen.root(a)];
    case "exponential":
      return [pen.signs("exp") + pen.brackets(a)];
    case "density": {
      const square = pen.power(pen.brackets(`${a} ${minus} ${b}`), "2");
      const exponent = minus + pen.over(square, `2 ${pen.signs("×")} ${c}`);
      const root = pen.root(`${pen.signs("2π ×")} ${c}`);
      return [pen.signs("exp") + pen.brackets(exponent), `${pen.signs("÷")} ${root}`];
    }
    default: {
      const pieces = spelling(step).map((piece) =>
        typeof piece === "number" ? parts[piece] : pen.signs(piece),
      );
      return pieces.length ? [pieces.join("")] : [];
    }
  }
}

/** How a step reads inside a later line. */
function face(step: Step, steps: Step[], pen: Notation): string {
  if (showsOperands(step, steps)) {
    const parts = step.uses.map((used) => face(steps[used] as Step, steps, pen));
    return formula(step, parts, pen).join(" ");
  }
  const number = pen.number(step.written);
  return step.written.startsWith("−") ? pen.brackets(number) : number;
}

/** All that follows a step's label: = formula = result ≈ decimal, in pieces. */
export function sides(step: Step, steps: Step[], pen: Notation): string[] {
  const parts = step.uses.map((used, place) => {
    const operand = steps[used] as Step;
    const text = face(operand, steps, pen);
    const isExponent = step.operation === "power" && place === 1;
    return operand.caption && !isExponent ? pen.captioned(text, operand.caption) : text;
  });
  const [first, ...rest] = formula(step, parts, pen);
  const { value } = step;
  const results = [...new Set([resultText(step), value.decimal])];
  const sign = (text: string) => pen.signs(equals(value, text));
  return [
    ...(first ? [`= ${first}`, ...rest] : []),
    results.map((text) => `${sign(text)} ${pen.number(text)}`).join(" "),
  ];
}
