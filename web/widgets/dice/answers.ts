import { html, nothing, type TemplateResult } from "lit";
import type { DiceSolution, WhichDieSolution } from "../../engine/types.ts";
import { brief, result } from "../../views/number.ts";
import { stepOf } from "./regions.ts";

const relations: Record<DiceSolution["relation"], string> = {
  independent: "They are independent: neither tells you about the other.",
  exclusive: "They are not independent: each rules the other out.",
  favouring: "They are not independent: each makes the other more likely.",
  opposing: "They are not independent: each makes the other less likely.",
};

function headline(solution: DiceSolution, given: string): TemplateResult {
  const { names } = solution;
  const asked = 1 - Number(given);
  const step = stepOf(solution, given ? `conditional.${asked}` : "joint.1.1");
  if (!step) return html`Given ${names[1 - asked]}, the chance of ${names[asked]} is undefined.`;
  const subject = given
    ? `Given ${names[1 - asked]}, ${names[asked]} has`
    : `${names.join(" and ")} together have`;
  return html`${subject} probability <span class=${step.role}>${result(brief(step.value))}</span>.`;
}

export function eventsAnswer(solution: DiceSolution, given: string): TemplateResult {
  return html`<p class="answer" aria-live="polite">
    <span class="headline">${headline(solution, given)}</span>
    <span class="relation">${relations[solution.relation]}</span>
  </p>`;
}

export function whichDieAnswer({ names, posteriors, likeliest }: WhichDieSolution): TemplateResult {
  const winners = likeliest.map((index) => `“${names[index]}”`).join(" and ");
  const posterior = posteriors[likeliest[0] ?? 0];
  return html`<p class="answer" aria-live="polite">
    ${likeliest.length > 1 ? `${winners} tie, each` : `The likeliest die is ${winners},`} with probability
    <span class="posterior">${posterior ? result(brief(posterior)) : nothing}</span>.
  </p>`;
}
