import { html, nothing, type TemplateResult } from "lit";
import type { Step, Working } from "../engine/types.ts";
import { equals, result, written } from "./number.ts";

type Part = TemplateResult | string;

/** The steps that get a line of their own. The rest are written inside those lines. */
export function linesOf(working: Working): number[] {
  return working.steps.flatMap((step, index) => (step.caption ? [] : [index]));
}

const sign = (text: string) => html`<span class="sign">${text}</span>`;

const joined = (parts: Part[], text: string) =>
  parts.map((part, index) => (index ? html` ${sign(text)} ${part}` : part));

/** (2 + 1) / (9 + 3), for a smoothed count. */
function smoothing({ count }: Step): Part | undefined {
  if (!count || count.addedToWhole.value === 0) return undefined;
  const top = `${count.part.decimal} + ${count.addedToPart.decimal}`;
  return written(`${top}/${count.whole.decimal} + ${count.addedToWhole.decimal}`);
}

/** A step's operation, written out on `parts`, which stand for the steps that it uses. */
function formula(step: Step, parts: Part[]): Part | Part[] | undefined {
  const [a, b, c] = parts;
  switch (step.operation) {
    case "given":
      return undefined;
    case "count":
      return smoothing(step);
    case "sum":
      return joined(parts, "+");
    case "difference":
      return joined(parts, "−");
    case "product":
      return joined(parts, "×");
    case "quotient":
      return joined(parts, "÷");
    case "complement":
      return html`${sign("1 −")} ${a}`;
    case "power":
      return html`${sign("(")}${a}${sign(")")}<span class="visually-hidden">^</span
        ><span class="raised">${b}</span>`;
    case "squareRoot":
      return html`${sign("√")}${a}`;
    case "logarithm":
      return html`${sign("ln")} ${a}`;
    case "exponential":
      return html`${sign("exp(")}${a}${sign(")")}`;
    case "density":
      return html`${sign("exp(−(")}${a}${sign("−")}${b}${sign(")² ÷ (2 ×")}${c}${sign("))")}
      ${sign("÷ √(2π ×")}${c}${sign(")")}`;
  }
}

/** How a step reads inside a later line. A power or a logarithm keeps its count in view. */
function face(step: Step, steps: Step[]): Part {
  const [base, exponent] = step.uses.map((index) => steps[index]);
  if (step.caption && base && step.operation === "power") {
    return html`(${face(base, steps)})<span class="visually-hidden">^</span
      ><sup>${exponent?.written}</sup>`;
  }
  if (step.caption && base?.caption && step.operation === "logarithm") {
    return html`ln ${face(base, steps)}`;
  }
  return step.written.startsWith("−") ? html`(${written(step.written)})` : written(step.written);
}

function term(step: Step, index: number, content: Part, caption = ""): TemplateResult {
  return html`<button
    type="button"
    class="term ${step.role}"
    tabindex="-1"
    data-step=${index}
    data-exact=${step.value.exact ?? nothing}
  ><span class="visually-hidden">${step.label}: </span><span class="face">${content}</span>${
    caption ? html`<span class="caption" aria-hidden="true">${caption}</span>` : nothing
  }</button>`;
}

/** A step's value alone, for a table. */
export function stepButton(step: Step, index: number): TemplateResult {
  return term(step, index, written(step.written));
}

/** label = formula = result */
export function workingLine({ steps }: Working, index: number): TemplateResult {
  const step = steps[index] as Step;
  const parts = step.uses.map((used) => {
    const operand = steps[used] as Step;
    return term(operand, used, face(operand, steps), operand.caption);
  });
  const middle = formula(step, parts);
  const text = step.operation === "given" || step.count ? step.written : resultText(step);
  return html`<li class="line" data-id=${step.id}>
    <span class="label ${step.role}">${step.label}</span>
    <span class="sides">
      ${middle ? html`${sign("=")} ${middle}` : nothing}
      <span class="outcome">${sign(equals(step.value, text))} ${term(step, index, result(step.value, text))}</span>
    </span>
    <span class="reason">${step.reason}</span>
  </li>`;
}

/** A posterior is the answer, so it leads with its fraction. Other steps read as they will later. */
function resultText(step: Step): string {
  return step.role === "posterior" ? step.value.fraction : step.written;
}

/** What a step is, how it was worked out and why. */
export function explanation(step: Step, steps: Step[] = []): TemplateResult {
  const parts = step.uses.flatMap((used) => (steps[used] ? [face(steps[used], steps)] : []));
  const middle = step.caption && parts.length <= 4 ? formula(step, parts) : undefined;
  return html`<b class=${step.role}>${step.label}</b>
    ${middle ? html`= ${middle}` : nothing} ${equals(step.value, step.written)}
    ${result(step.value, step.written)}. ${step.reason}`;
}
