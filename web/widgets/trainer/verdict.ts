import { html, nothing, type TemplateResult } from "lit";
import type { Classification } from "../../engine/types.ts";
import { probabilityBars, type Share } from "../../views/classes.ts";
import { brief, count, result } from "../../views/number.ts";

const mostBars = 5;
const list = new Intl.ListFormat("en");

function sentence({ outcome, winners, classes }: Classification): TemplateResult {
  const top = winners.flatMap((index) => classes[index] ?? []);
  const posterior = top[0]?.posterior;
  if (outcome === "undefined" || !posterior) {
    return html`<b>No answer.</b> Every class scores zero, so the posterior is undefined.`;
  }
  const chance = html`<span class="posterior">${result(brief(posterior))}</span>`;
  if (outcome === "decided")
    return html`Predicts <b>${top[0]?.name}</b>, with probability ${chance}`;
  const names =
    top.length > 4
      ? count(top.length, "class", "classes")
      : list.format(top.map(({ name }) => name));
  return html`<b>A tie</b> between ${names}, each with probability ${chance}`;
}

/** The prediction in a sentence, and the likeliest classes as bars. */
export function verdict(classification: Classification): TemplateResult {
  const shares = classification.classes.flatMap(({ name, posterior }, index): Share[] =>
    posterior ? [{ index, name, probability: posterior }] : [],
  );
  const others = shares.length - mostBars;
  // A few classes keep their places, so that the bars are seen to move.
  if (others > 0) shares.sort((a, b) => b.probability.log - a.probability.log || 0);
  return html`<p class="answer" role="status">${sentence(classification)}</p>
    ${shares.length ? probabilityBars(shares.slice(0, mostBars), "Posteriors") : nothing}
    ${others > 0 ? html`<p class="aside">and ${count(others, "less likely class", "less likely classes")}</p>` : nothing}`;
}
