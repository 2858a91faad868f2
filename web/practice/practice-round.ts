import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/client.ts";
import { Live } from "../engine/live.ts";
import type { Answer, ProblemType } from "../engine/types.ts";
import { message } from "../views/fields.ts";
import { count } from "../views/number.ts";
import { Widget } from "../widgets/widget.ts";
import "./practice-problem.ts";
import type { PracticeProblem } from "./practice-problem.ts";
import "./practice-round.css";
import { progress } from "./progress.ts";
import {
  type Entry,
  keepRound,
  keptRound,
  logResult,
  newRound,
  type Plan,
  type Round,
} from "./round.ts";
import { sittingsOf } from "./round-summary.ts";
import type { ProblemResult } from "./work.ts";

const notKept =
  "Your browser’s storage is full or blocked. You can still practise, but your progress will be " +
  "gone when you leave this page.";

/** Takes a student through a plan's problems, and logs how each goes. */
export class PracticeRound extends Widget {
  static override properties = { plan: { attribute: false }, root: { type: String } };
  declare plan: Plan;
  declare root: string;

  readonly #round = new Live<Round>(this);
  readonly #types = new Live<ProblemType[]>(this);
  #isKept = true;

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.#types.ask(engine.problemTypes);
    if (!changed.has("plan")) return;
    const kept = keptRound(this.plan);
    this.#round.value = undefined;
    this.#begin(kept ? Promise.resolve({ value: kept }) : newRound(this.plan));
  }

  override render() {
    const { value: round, error } = this.#round;
    const entry = round?.entries[round.place];
    const warning = this.#isKept && progress.isKept ? undefined : notKept;
    return html`${message(error?.message ?? warning)}
      ${this.plan.kind === "single" ? nothing : html`<h3 tabindex="-1">${round ? this.#heading(round, entry) : "Practice"}</h3>`}
      ${round && keyed(entry, entry ? this.#problem(round, entry) : this.#summary(round))}`;
  }

  override focus(): void {
    this.querySelector("h3")?.focus();
  }

  #heading({ place, entries }: Round, entry: Entry | undefined): unknown {
    if (!entry) return "Your results";
    if (this.plan.kind !== "skills") return `Problem ${place + 1} of ${entries.length}`;
    const { type, mode, level } = entry.request;
    const title = this.#types.value?.find(({ id }) => id === type)?.title;
    const stage = mode === "stepByStep" ? "Fill in each line" : `On your own, level ${level} of 3`;
    return html`${title} <span class="quiet">${entry.isExample ? "See one worked first" : stage}</span>`;
  }

  #problem(round: Round, entry: Entry): TemplateResult {
    const isExam = this.plan.kind === "exam";
    return html`<practice-problem
        .request=${entry.request}
        .work=${entry.work}
        format=${isExam ? "exam" : entry.isExample ? "example" : "practice"}
        root=${this.root}
        @work-change=${() => this.#keep(round)}
        @problem-result=${({ detail }: CustomEvent<ProblemResult>) => logResult(round, entry, detail)}
      ></practice-problem>
      ${isExam ? this.#examControls(round) : this.#wayOn(round, entry)}`;
  }

  #wayOn(round: Round, entry: Entry): TemplateResult | typeof nothing {
    const { kind } = this.plan;
    if (kind === "single") return nothing;
    const goOn = () => {
      const { sitting } = this.querySelector("practice-problem") as PracticeProblem;
      if (sitting && entry.isExample) logResult(round, entry, { ...sitting.result, parts: [] });
      else if (sitting?.isTried && !sitting.isSettled) logResult(round, entry, sitting.result);
      if (kind === "skills") this.#startAgain();
      else this.#go(round, round.place + 1);
    };
    const isTried = entry.work.parts.some(({ firstTry }) => firstTry !== "untried");
    const isLast = kind !== "skills" && round.place === round.entries.length - 1;
    const next = isLast ? "See your results" : isTried ? "Next problem" : "Skip this problem";
    return html`<div class="controls round-controls">
      ${button(entry.isExample ? "Now try one" : next, goOn, isTried || entry.isExample)}
    </div>`;
  }

  #examControls(round: Round): TemplateResult {
    const { place, entries } = round;
    const isLast = place === entries.length - 1;
    const blanks = entries.filter(({ work }) => !work.parts.some(({ text }) => text.trim())).length;
    return html`<div class="controls round-controls">
      ${place > 0 ? button("Back", () => this.#go(round, place - 1)) : nothing}
      ${
        isLast
          ? button("Hand in", () => this.#handIn(round), true)
          : button("Next problem", () => this.#go(round, place + 1), true)
      }
      ${isLast && blanks ? html`<span class="quiet">${count(blanks, "problem has", "problems have")} no answer yet.</span>` : nothing}
    </div>`;
  }

  #summary(round: Round): TemplateResult {
    const label = this.plan.kind === "exam" ? "Start another exam" : "Start another round";
    return html`<round-summary .round=${round} root=${this.root}></round-summary>
      <div class="controls round-controls">${button(label, () => this.#startAgain(), true)}</div>`;
  }

  async #handIn(round: Round): Promise<void> {
    const { value: sittings = [] } = await sittingsOf(round);
    for (const [place, sitting] of sittings.entries()) {
      await sitting.checkAll();
      if (sitting.isTried) logResult(round, round.entries[place] as Entry, sitting.result);
    }
    await this.#go(round, round.entries.length);
  }

  async #begin(round: Promise<Answer<Round>>): Promise<void> {
    await this.#round.ask(() => round);
    if (this.#round.value) this.#keep(this.#round.value);
  }

  async #startAgain(): Promise<void> {
    await this.#begin(newRound(this.plan));
    this.focus();
  }

  async #go(round: Round, place: number): Promise<void> {
    round.place = place;
    this.#keep(round);
    await this.updateComplete;
    this.focus();
  }

  #keep(round: Round): void {
    this.#isKept = keepRound(this.plan, round);
    this.requestUpdate();
  }
}

function button(label: string, action: () => void, isPrimary = false): TemplateResult {
  return html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${action}>${label}</button>`;
}

customElements.define("practice-round", PracticeRound);
