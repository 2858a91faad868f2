import { html, nothing, type TemplateResult } from "lit";
import type { BayesSolution } from "../../engine/types.ts";
import { cases } from "../../views/breakdown.ts";
import { result } from "../../views/number.ts";

/** The answer in a sentence, in the form that the Working has. */
export function answer(solution: BayesSolution): TemplateResult | typeof nothing {
  const { rounds, asked, form, priorOdds, posteriorOdds } = solution;
  const [first, last] = [rounds[0], rounds.at(-1)];
  const branch = last?.branches[asked];
  if (!first || !last || !branch) return nothing;
  const seen = rounds.map(
    ({ observation }, place) => html`${place ? ", then " : ""}<i>${observation}</i>`,
  );
  const name = html`<i>${branch.name}</i>`;
  const chance = html`<span class="posterior">${result(branch.posterior)}</span>`;
  if (form === "frequency") {
    return html`<p class="answer">
      Of ${cases(first.cases)} people, <span class="evidence">${cases(last.casesWith)}</span> match
      ${seen}. Of those, ${cases(branch.casesWith)} match ${name}: that is ${chance}.
    </p>`;
  }
  if (form === "odds" && priorOdds && posteriorOdds) {
    return html`<p class="answer">
      Given ${seen}, the odds of ${name} go from <span class="odds prior">${priorOdds}</span> to
      <b class="odds posterior">${posteriorOdds}</b>, a chance of ${chance}.
    </p>`;
  }
  return html`<p class="answer">Given ${seen}, the chance of ${name} is ${chance}.</p>`;
}
