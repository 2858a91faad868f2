import { html, nothing, type TemplateResult } from "lit";
import type { Step, Working } from "../engine/types.ts";
import { result, written } from "./number.ts";
import { equals, resultText, showsOperands, smoothedTerms, spelling } from "./spelling.ts";

type Part = TemplateResult | string;

/** The steps that get a line of their own. The rest are written inside those lines. */
export function linesOf(working: Working): number[] {
  return working.steps.flatMap((step, index) => (step.caption ? [] : [index]));
}

const sign = (text: string) => html`<span class="sign">${text}</span>`;

/** A step's operation, written out on `parts`, which stand for the steps that it uses. */
function formula(step: Step, parts: Part[]): unknown {
  const smoothed = smoothedTerms(step);
  if (smoothed) return written(smoothed.map((terms) => terms.join(" + ")).join("/"));
  if (step.operation === "power") {
    return html`${sign("(")}${parts[0]}${sign(")")}<span class="visually-hidden">^</span
      ><span class="raised">${parts[1]}</span>`;
  }
  const pieces = spelling(step).map((piece) =>
    typeof piece === "number" ? parts[piece] : sign(piece),
  );
  return pieces.length ? pieces : undefined;
}

/** How a step reads inside a later line. */
function face(step: Step, steps: Step[]): Part {
  const [base, exponent] = step.uses.map((index) => steps[index]);
  if (base && showsOperands(step, steps)) {
    return exponent
      ? html`(${face(base, steps)})<span class="visually-hidden">^</span><sup>${exponent.written}</sup>`
      : html`ln ${face(base, steps)}`;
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
  const text = resultText(step);
  return html`<li class="line" data-id=${step.id}>
    <span class="label ${step.role}">${step.label}</span>
    <span class="sides">
      ${middle ? html`${sign("=")} ${middle}` : nothing}
      <span class="outcome">${sign(equals(step.value, text))} ${term(step, index, result(step.value, text))}</span>
    </span>
    <span class="reason">${step.reason}</span>
  </li>`;
}

/** What a step is, how it was worked out and why. */
export function explanation(step: Step, steps: Step[] = []): TemplateResult {
  const parts = step.uses.flatMap((used) => (steps[used] ? [face(steps[used], steps)] : []));
  const middle = step.caption && parts.length <= 4 ? formula(step, parts) : undefined;
  return html`<b class=${step.role}>${step.label}</b>
    ${middle ? html`= ${middle}` : nothing} ${equals(step.value, step.written)}
    ${result(step.value, step.written)}. ${step.reason}`;
}
