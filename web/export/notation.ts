import type { Step } from "../engine/types.ts";

/** How one format writes the pieces of a formula. What each operation looks like is below. */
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

const joiners = { sum: "+", difference: "−", product: "×", quotient: "÷" };

/** A step's operation written out on its operands, in pieces between which a line may break. */
function formula(step: Step, parts: string[], pen: Notation): string[] {
  const [a = "", b = "", c = ""] = parts;
  const { operation, count } = step;
  const minus = pen.signs("−");
  switch (operation) {
    case "given":
      return [];
    case "count": {
      if (!count || count.addedToWhole.value === 0) return [];
      const top = `${pen.number(count.part.decimal)} + ${pen.number(count.addedToPart.decimal)}`;
      const bottom = `${pen.number(count.whole.decimal)} + ${pen.number(count.addedToWhole.decimal)}`;
      return [pen.over(top, bottom)];
    }
    case "complement":
      return [`1 ${minus} ${a}`];
    case "power":
      return [pen.power(pen.brackets(a), b)];
    case "squareRoot":
      return [pen.root(a)];
    case "logarithm":
      return [`${pen.signs("ln")} ${a}`];
    case "exponential":
      return [pen.signs("exp") + pen.brackets(a)];
    case "density": {
      const square = pen.power(pen.brackets(`${a} ${minus} ${b}`), "2");
      const exponent = minus + pen.over(square, `2 ${pen.signs("×")} ${c}`);
      const root = pen.root(`${pen.signs("2π ×")} ${c}`);
      return [pen.signs("exp") + pen.brackets(exponent), `${pen.signs("÷")} ${root}`];
    }
    default:
      return parts
        .map((part) => (operation === "quotient" ? pen.whole(part) : part))
        .map((part, index) => (index ? `${pen.signs(joiners[operation])} ${part}` : part));
  }
}

/** How a step reads inside a later line. A power or a logarithm keeps its count in view. */
function face(step: Step, steps: Step[], pen: Notation): string {
  const operands = step.uses.map((used) => steps[used] as Step);
  const isInView = step.operation === "logarithm" && operands[0]?.caption;
  if (step.caption && (step.operation === "power" || isInView)) {
    const parts = operands.map((operand) => face(operand, steps, pen));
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
  const leadsWithFraction = step.role === "posterior" && step.uses.length > 0;
  const results = [...new Set([leadsWithFraction ? value.fraction : step.written, value.decimal])];
  const sign = (text: string) => pen.signs(value.isRounded && text === value.decimal ? "≈" : "=");
  return [
    ...(first ? [`= ${first}`, ...rest] : []),
    results.map((text) => `${sign(text)} ${pen.number(text)}`).join(" "),
  ];
}
