import { zipSync } from "fflate";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Listed } from "../build/layout.ts";
import { download } from "../export/deliver.ts";
import { exportSite, lessonsOf } from "../export/site.ts";
import { offlineFile, type SiteFiles } from "../export/site-files.ts";
import { hostedSite } from "../export/site-files-hosted.ts";
import { message } from "../views/fields.ts";
import { Widget } from "../widgets/widget.ts";
import "./teach-hosting.css";

type Download = "site" | "offline";

/** The course to take away: a site with the chosen lessons, or one file. */
export class TeachHosting extends Widget {
  #lessons: Listed[] = [];
  #leftOut = new Set<Listed>();
  #making: Download | undefined;
  #trouble: Partial<Record<Download, string>> = {};
  #moved = "";

  constructor() {
    super();
    this.#attempt("site", (site) => {
      this.#lessons = lessonsOf(site.course);
    });
  }

  get #chosen(): Listed[] {
    return this.#lessons.filter((lesson) => !this.#leftOut.has(lesson));
  }

  override render() {
    const chosen = this.#chosen;
    return html`<h2>Your own site</h2>
      <p>
        Unzip it on any static host, in any folder. It works offline after one visit, and always has
        the calculators, practice, primers and reference pages.
      </p>
      <details>
        <summary>Choose and order the lessons (${chosen.length} of ${this.#lessons.length})</summary>
        <p class="controls">
          <button class="button" @click=${() => this.#leaveOut([])}>Tick all</button>
          <button class="button" @click=${() => this.#leaveOut(this.#lessons)}>Tick none</button>
        </p>
        <ul class="chosen">
          ${repeat(
            this.#lessons,
            ({ name }) => name,
            (lesson) => this.#row(lesson, chosen.indexOf(lesson) + 1),
          )}
        </ul>
        <p class="visually-hidden" role="status">${this.#moved}</p>
      </details>
      ${this.#offer("site", "Download the site (.zip)", this.#saveSite)}
      <h2>One file that works offline</h2>
      <p>
        The calculators, every lesson and practice, in one HTML file. Students save it and open it in
        a browser, with no server and no network.
      </p>
      ${this.#offer("offline", "Download the offline file (.html)", async (site) =>
        download(offlineFile, await site.read(offlineFile)),
      )}`;
  }

  #row(lesson: Listed, number: number): TemplateResult {
    const place = this.#lessons.indexOf(lesson);
    const mover = (arrow: string, way: string, to: number) => html`<button
      class="button"
      aria-label="Move “${lesson.title}” ${way}"
      aria-disabled=${to in this.#lessons ? nothing : "true"}
      @click=${(event: Event) => this.#move(place, to, event.currentTarget as HTMLElement)}
    >${arrow}</button>`;
    return html`<li>
      <label class="tick">
        <input type="checkbox" .checked=${number > 0} @change=${() => this.#toggle(lesson)} />
        <span class="number">${number || ""}</span> ${lesson.title}
      </label>
      ${mover("↑", "up", place - 1)} ${mover("↓", "down", place + 1)}
    </li>`;
  }

  #offer(what: Download, label: string, save: (site: SiteFiles) => unknown): TemplateResult {
    return html`<p class="controls">
        <button
          class="button ${what === "site" ? "primary" : ""}"
          @click=${() => this.#making || this.#attempt(what, save)}
        >${label}</button>
        <span class="aside" role="status">${this.#making === what ? "Fetching the files…" : nothing}</span>
      </p>
      ${message(this.#trouble[what])}`;
  }

  readonly #saveSite = async (site: SiteFiles): Promise<void> => {
    const names = this.#chosen.map(({ name }) => name);
    const { value, error } = await exportSite(site, names);
    if (error) this.#trouble = { site: error.message };
    else download("bayes-lab-site.zip", zipSync(value));
  };

  async #attempt(what: Download, use: (site: SiteFiles) => unknown): Promise<void> {
    this.#making = what;
    this.#trouble = {};
    this.requestUpdate();
    try {
      await use(await hostedSite());
    } catch (error) {
      this.#trouble = { [what]: (error as Error).message };
    }
    this.#making = undefined;
    this.requestUpdate();
  }

  #leaveOut(lessons: Listed[]): void {
    this.#leftOut = new Set(lessons);
    this.requestUpdate();
  }

  #toggle(lesson: Listed): void {
    if (!this.#leftOut.delete(lesson)) this.#leftOut.add(lesson);
    this.requestUpdate();
  }

  async #move(from: number, to: number, button: HTMLElement): Promise<void> {
    const [lesson, other] = [this.#lessons[from], this.#lessons[to]];
    if (!lesson || !other) return;
    this.#lessons = this.#lessons.with(from, other).with(to, lesson);
    this.#moved = `“${lesson.title}” is now ${to < from ? "before" : "after"} “${other.title}”.`;
    this.requestUpdate();
    await this.updateComplete;
    // Moving an element takes the focus from it.
    button.focus();
  }
}

customElements.define("teach-hosting", TeachHosting);
