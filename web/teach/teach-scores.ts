import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import "../assignment/assignment-sheet.ts";
import { type Attempt, scoreOf } from "../assignment/attempt.ts";
import { resultIn } from "../assignment/result-file.ts";
import { engine } from "../engine/client.ts";
import { Live } from "../engine/live.ts";
import type { Mistake, ProblemRequest } from "../engine/types.ts";
import { download } from "../export/deliver.ts";
import { mistakeUrl } from "../practice/feedback.ts";
import { message, notes } from "../views/fields.ts";
import { fileButton } from "../views/file-button.ts";
import { count } from "../views/number.ts";
import { Widget } from "../widgets/widget.ts";
import { requestsOf } from "./assignment.ts";
import {
  addResult,
  commonestMistakes,
  finishedIn,
  type HandedIn,
  type Scores,
  scoresCsv,
} from "./scores.ts";
import "./teach-scores.css";

const mostMistakes = 8;

/** One student's problems, posed again, with a copy of their work to look through. */
interface Review {
  result: HandedIn;
  requests: ProblemRequest[];
  attempt: Attempt;
}

/** Turns the files that students hand in into a table of scores and the class's mistakes. */
export class TeachScores extends Widget {
  readonly #all = new Map<string, Scores>();
  readonly #mistakes = new Live<Mistake[]>(this);
  readonly #review = new Live<Review>(this);
  #notes: string[] = [];

  constructor() {
    super();
    this.#mistakes.ask(engine.knownMistakes);
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#add([...(event.dataTransfer?.files ?? [])]);
    });
  }

  override render() {
    return html`<div class="result-drop">
        <p>Drop your students’ result files here.</p>
        ${fileButton("Choose files", (...files) => this.#add(files), { isPrimary: true, multiple: true })}
      </div>
      <p class="aside">
        The files stay on your computer, and this page forgets them when you leave. A result can be
        edited, so these scores are for practice, not for secure exams.
      </p>
      <div role="status">${notes(this.#notes)}</div>
      ${[...this.#all.values()].map((scores) => this.#scores(scores))} ${this.#reviewed()}`;
  }

  #scores(scores: Scores): TemplateResult {
    const { assignment, results } = scores;
    const row = (result: HandedIn) => html`<tr>
      <th scope="row">${result.student}</th>
      <td>${scoreOf(result.attempt)}%</td>
      <td>${finishedIn(result)} of ${assignment.count}</td>
      <td><button type="button" class="button plain" @click=${() => this.#open(result)}>${result.fileName}</button></td>
    </tr>`;
    return html`<h2>${assignment.title.trim() || "Assignment"}</h2>
      <table class="ruled scores">
        <thead><tr><th>Student</th><th>Score</th><th>Finished</th><th>See the work</th></tr></thead>
        <tbody>${results.map(row)}</tbody>
      </table>
      <div class="controls">
        <button type="button" class="button" @click=${() => download("scores.csv", scoresCsv(scores))}>Download as CSV</button>
        <span class="quiet">${count(results.length, "result")}. The CSV has a column for each problem.</span>
      </div>
      <h3>Commonest mistakes</h3>
      ${this.#commonest(results)}`;
  }

  #commonest(results: HandedIn[]): TemplateResult {
    const items = commonestMistakes(results).flatMap(({ id, students }) => {
      const mistake = this.#mistakes.value?.find((known) => known.id === id);
      if (!mistake) return [];
      // In a new tab, since leaving this page would forget the results.
      return html`<li>
        <a href=${mistakeUrl("../", mistake)} target="_blank">${mistake.name}</a>
        <span class="quiet">${count(students, "student")}</span>
      </li>`;
    });
    return items.length
      ? html`<ol class="class-mistakes">${items.slice(0, mostMistakes)}</ol>`
      : html`<p class="aside">No wrong answer matched a known mistake.</p>`;
  }

  #reviewed(): unknown {
    const { value: review, error } = this.#review;
    if (!review || error) return error ? message(error.message) : nothing;
    return keyed(
      review,
      html`<h2 class="review" tabindex="-1">The work of ${review.result.student}</h2>
        <p class="aside">Each field holds the last answer given. Nothing you do here changes the table.</p>
        <assignment-sheet .requests=${review.requests} .attempt=${review.attempt}></assignment-sheet>`,
    );
  }

  async #open(result: HandedIn): Promise<void> {
    const attempt = { ...structuredClone(result.attempt), place: 0 };
    await this.#review.ask(async () => {
      const { value, error } = await requestsOf(engine, result.assignment, result.student);
      return error ? { error } : { value: { result, requests: value, attempt } };
    });
    await this.updateComplete;
    this.querySelector<HTMLElement>(".review")?.focus();
  }

  async #add(files: File[]): Promise<void> {
    const remarks: string[] = [];
    for (const file of files) {
      const { value, error } = await resultIn(file);
      const remark =
        error?.message ?? (value && addResult(this.#all, { ...value, fileName: file.name }));
      if (remark) remarks.push(`${file.name}: ${remark}`);
    }
    this.#notes = [`Looked at ${count(files.length, "file")}.`, ...remarks];
    this.requestUpdate();
  }
}

customElements.define("teach-scores", TeachScores);
