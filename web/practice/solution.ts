import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { Problem, ProblemFigure } from "../engine/types.ts";
import "../widgets/bayes-working.ts";

// Each file named here becomes a download of its own, so the widgets' inner parts are left out.
const widgetFiles = import.meta.glob(["../figures/*/*-*.ts", "../widgets/*/{bayes,dice}-*.ts"]);

async function figureOf({ widget, settings }: ProblemFigure): Promise<Element> {
  const path = Object.keys(widgetFiles).find((file) => file.endsWith(`/${widget}.ts`));
  await widgetFiles[path ?? ""]?.();
  const element = document.createElement(widget);
  for (const { name, text } of settings) element.setAttribute(name, text);
  return element;
}

function answerList({ parts }: Problem, answers: string[]): TemplateResult {
  const entries = parts.map(({ ask, choices }, place) => {
    const right = choices.find(({ isRight }) => isRight);
    return html`<li>
      ${ask}${/[?:.]$/.test(ask) ? "" : ":"} <b>${right?.text ?? answers[place]}</b>
      ${right?.feedback ? html`<p class="aside">${right.feedback}</p>` : nothing}
    </li>`;
  });
  return html`<ul class="solution-answers" aria-label="Answers">${entries}</ul>`;
}

/** The Working, the answers and the figure. A worked example comes one step at a time. */
export function solution(problem: Problem, answers: string[], isExample: boolean): TemplateResult {
  const { working, figure } = problem;
  const title = isExample ? "Worked example" : "Solution";
  const drawn = () =>
    figure
      ? html`<div class="solution-figure"><p class="kicker">Explore it</p>${until(figureOf(figure))}</div>`
      : nothing;
  return html`<div class="solution ${isExample ? "" : "in-full"}" role="group" aria-label=${title} tabindex="-1">
    <p class="kicker">${title}</p>
    ${
      working.steps.length
        ? html`<div ?stepped=${isExample}><bayes-working .working=${working}></bayes-working></div>`
        : nothing
    }
    ${answerList(problem, answers)} ${guard([figure], drawn)}
  </div>`;
}
