import type { Step, Working } from "../engine/types.ts";
import { isOneTerm, type Notation, sides } from "./notation.ts";

/** Any text, to read as itself inside a line of Markdown. */
function markdownText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&$#]|^[-+]/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

const whole = (operand: string) => (isOneTerm(operand) ? operand : `(${operand})`);

// Plain signs and not TeX, so that it reads the same with any renderer or none.
const plain: Notation = {
  number: (text) => text,
  signs: (text) => text,
  brackets: (inside) => `(${inside})`,
  whole,
  over: (top, bottom) => `${whole(top)}/${whole(bottom)}`,
  power: (base, exponent) => `${base}^${exponent}`,
  root: (inside) => `√${whole(inside)}`,
  captioned: (operand) => operand,
};

/** A list. There is no room for captions, so a line's named numbers are listed beneath it. */
export function workingAsMarkdown({ steps }: Working): string {
  const item = (step: Step) =>
    `- ${markdownText(step.label)} ${sides(step, steps, plain).join(" ")}\n`;
  const listed = new Set<Step>();
  const named = (line: Step) =>
    line.uses.flatMap((used) => {
      const step = steps[used] as Step;
      if (!step.caption || listed.has(step)) return [];
      listed.add(step);
      return `  ${item(step)}`;
    });
  return steps.flatMap((step) => (step.caption ? [] : [item(step), ...named(step)])).join("");
}
