import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/client.ts";
import { Live } from "../engine/live.ts";
import type { Answer, ProblemRequest } from "../engine/types.ts";
import "../practice/practice-problem.ts";
import type { PracticeProblem } from "../practice/practice-problem.ts";
import { keysOf } from "../practice/work.ts";
import { message } from "../views/fields.ts";
import { count } from "../views/number.ts";
import { Widget } from "../widgets/widget.ts";
import "./assignment.css";
import {
  type Attempt,
  type Entry,
  isFinished,
  isTried,
  marksOf,
  pointsOf,
  scoreOf,
  triesOf,
  workFromTries,
} from "./attempt.ts";

interface Shown {
  request: ProblemRequest;
  entry: Entry;
  /** Whether its first tries were kept without what was typed. */
  isBare: boolean;
}

async function shown(request: ProblemRequest, entry: Entry): Promise<Answer<Shown>> {
  const isBare = !entry.work && isTried(entry);
  if (!entry.work) {
    const { value: problem, error } = await engine.poseProblem(request);
    if (error) return { error };
    entry.work = workFromTries(entry, keysOf(problem.parts));
  }
  return { value: { request, entry, isBare } };
}

const marksIn = (entry: Entry) => `${marksOf(entry)} of ${entry.tries.length} right`;

function standingOf(entry: Entry): { sign: string; says: string; look: string } {
  if (!isTried(entry)) return { sign: "", says: "not started", look: "" };
  if (!isFinished(entry)) return { sign: "…", says: "unfinished", look: "" };
  const [points, says] = [pointsOf(entry), marksIn(entry)];
  if (points === 1) return { sign: "✓", says, look: "full" };
  return points > 0 ? { sign: "◐", says, look: "some" } : { sign: "✗", says, look: "none" };
}

/** An assignment's problems, in any order. It changes its attempt, and fires `attempt-change`. */
export class AssignmentSheet extends Widget {
  static override properties = {
    requests: { attribute: false },
    attempt: { attribute: false },
  };

  declare requests: ProblemRequest[];
  declare attempt: Attempt;

  readonly #shown = new Live<Shown>(this);

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("attempt")) this.#show();
  }

  override render() {
    const { place, entries } = this.attempt;
    const isOver = place === entries.length;
    return html`<nav class="sheet-places" aria-label="Problems">
        ${entries.map((entry, index) => this.#placeButton(entry, index))}
        <button type="button" class="button" aria-current=${isOver ? "step" : nothing} @click=${() => this.#go(entries.length)}>Result</button>
      </nav>
      <h2 tabindex="-1">${isOver ? "Result" : `Problem ${place + 1} of ${entries.length}`}</h2>
      ${isOver ? this.#result() : this.#problem()}`;
  }

  #placeButton(entry: Entry, place: number): TemplateResult {
    const { sign, says, look } = standingOf(entry);
    return html`<button
      type="button"
      class="button ${look}"
      aria-label="Problem ${place + 1}, ${says}"
      aria-current=${place === this.attempt.place ? "step" : nothing}
      @click=${() => this.#go(place)}
    >${place + 1} ${sign}</button>`;
  }

  #problem(): TemplateResult {
    const { place, entries } = this.attempt;
    const { value, error } = this.#shown;
    const problem = ({ request, entry, isBare }: Shown) =>
      html`${isBare ? html`<p class="aside">Your first tries here are counted: ${marksIn(entry)}.</p>` : nothing}
        <practice-problem
          .request=${request}
          .work=${entry.work}
          @work-change=${(event: Event) => this.#record(entry, event.target as PracticeProblem)}
        ></practice-problem>`;
    const isDone = isFinished(entries[place] as Entry);
    return html`${message(error?.message)}
      <div class="sheet-problem">
        ${value && value.entry === entries[place] ? keyed(value.entry, problem(value)) : nothing}
      </div>
      <div class="controls round-controls">
        <button type="button" class="button ${isDone ? "primary" : ""}" @click=${() => this.#go(place + 1)}
        >${place === entries.length - 1 ? "See the result" : "Next problem"}</button>
      </div>`;
  }

  #result(): TemplateResult {
    const left = this.attempt.entries.filter((entry) => !isFinished(entry)).length;
    const standing = left
      ? `${count(left, "problem is", "problems are")} not finished. Choose a number above to go back.`
      : "Every problem is finished. Choose a number above to see it again.";
    return html`<p class="sheet-score">Score: <b>${scoreOf(this.attempt)}%</b></p>
      <p class="aside">${standing}</p>`;
  }

  #show(): void {
    const { place, entries } = this.attempt;
    const [request, entry] = [this.requests[place], entries[place]];
    if (request && entry) this.#shown.ask(() => shown(request, entry));
  }

  async #go(place: number): Promise<void> {
    this.attempt.place = place;
    this.#show();
    this.#changed();
    await this.updateComplete;
    this.querySelector("h2")?.focus();
  }

  #record(entry: Entry, { sitting }: PracticeProblem): void {
    if (sitting) entry.tries = triesOf(sitting.result.parts);
    this.#changed();
  }

  #changed(): void {
    this.emit("attempt-change", this.attempt);
    this.requestUpdate();
  }
}

customElements.define("assignment-sheet", AssignmentSheet);
