import { html, nothing, type TemplateResult } from "lit";
import type { ColumnPair, Dependence } from "../../../engine/types.ts";
import { count } from "../../../views/number.ts";
import "./figures.css";

const verdicts = { broken: "linked", slight: "slight", chance: "could be luck" };

function headline({ compared, broken }: Dependence): string {
  if (compared === 0) return "No two columns vary together in a class of three rows or more.";
  if (broken === 0) return "These rows show no clear break of the naive assumption.";
  const verb = broken === 1 ? "breaks" : "break";
  return `Of ${count(compared, "pair")} of columns, ${count(broken)} ${verb} the naive assumption.`;
}

const percent = (share: number) => `${share * 100}%`;

function row(pair: ColumnPair): TemplateResult {
  return html`<li class=${pair.verdict}>
    <b>${pair.first} <span class="quiet">and</span> ${pair.second}</b>
    <svg aria-hidden="true">
      <rect class="track" y="3" width="100%" height="10"></rect>
      <rect class="within" y="3" width=${percent(pair.within)} height="10"></rect>
      <circle cx=${percent(pair.overall)} cy="8" r="4.5"></circle>
    </svg>
    <span>${pair.withinText} <span class="quiet">${verdicts[pair.verdict]}</span></span>
    <p class="aside">${pair.sentence}</p>
  </li>`;
}

/** The pairs of columns that are furthest from independent within the classes. */
export function dependenceFigure(found: Dependence): TemplateResult {
  const scale = html`<div class="scale" aria-hidden="true">
    <div><span>0</span><span>strength</span><span>1</span></div>
  </div>`;
  return html`<figure class="dependence">
    <p>${headline(found)}</p>
    ${found.compared ? html`${scale}<ul aria-label="Pairs of columns">${found.pairs.map(row)}</ul>` : nothing}
    <figcaption>
      Naive Bayes assumes that, once you know the class, one column says nothing about another. A
      bar is the strength of their link within the classes, where it should be 0. The ring is the
      same over all rows, where a link does no harm. Strength is the size of the correlation for two
      numbers, Cramér’s V for two categories, and η for one of each. ${found.notes.join(" ")}
    </figcaption>
  </figure>`;
}
