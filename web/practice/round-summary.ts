import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Live } from "../engine/live.ts";
import type { Answer } from "../engine/types.ts";
import { message } from "../views/fields.ts";
import { Widget } from "../widgets/widget.ts";
import "./practice-problem.ts";
import type { Entry, Round } from "./round.ts";
import { Sitting } from "./sitting.ts";
import { marksIn } from "./work.ts";

export async function sittingsOf({ entries }: Round): Promise<Answer<Sitting[]>> {
  const opened = await Promise.all(entries.map(({ request, work }) => Sitting.open(request, work)));
  const error = opened.find((answer) => answer.error)?.error;
  return error ? { error } : { value: opened.flatMap(({ value }) => value ?? []) };
}

/** A finished round's marks. Each problem opens, with its feedback, to be looked at again. */
export class RoundSummary extends Widget {
  static override properties = { round: { attribute: false }, root: { type: String } };
  declare round: Round;
  declare root: string;

  readonly #sittings = new Live<Sitting[]>(this);
  readonly #opened = new Set<Entry>();

  protected override willUpdate(changed: PropertyValues): void {
    // The marks are those of the round as it ended, whatever is tried while looking back.
    if (changed.has("round")) this.#sittings.ask(() => sittingsOf(structuredClone(this.round)));
  }

  override render() {
    const { value: sittings, error } = this.#sittings;
    if (!sittings) return message(error?.message);
    const results = sittings.map(({ result }) => result);
    const marks = results.reduce((total, result) => total + marksIn(result), 0);
    const parts = results.flatMap((result) => result.parts).length;
    return html`<p class="round-score">You got <b>${marks} of ${parts}</b> answers right at the first try.</p>
      <p class="aside">Open a problem to see its feedback and its solution.</p>
      <ol class="round-results">
        ${sittings.map((sitting, place) => this.#row(sitting, this.round.entries[place] as Entry))}
      </ol>`;
  }

  #row({ posed, result, isTried }: Sitting, entry: Entry): TemplateResult {
    const [marks, parts] = [marksIn(result), result.parts.length];
    const open = () => {
      this.#opened.add(entry);
      this.requestUpdate();
    };
    const problem = () => html`<practice-problem
      .request=${entry.request}
      .work=${structuredClone(entry.work)}
      root=${this.root}
    ></practice-problem>`;
    return html`<li><details @toggle=${open}>
      <summary>
        <span>${posed.problem.faulty ? "Find the error: " : ""}${posed.problem.title}</span>
        <span class="marks ${marks === parts ? "full" : ""}">${isTried ? `${marks} of ${parts}` : "skipped"}</span>
      </summary>
      ${this.#opened.has(entry) ? problem() : nothing}
    </details></li>`;
  }
}

customElements.define("round-summary", RoundSummary);
