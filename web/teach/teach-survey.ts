import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/client.ts";
import "../figures/survey/survey-grid.ts";
import type { FileText } from "../files/decode.ts";
import { message } from "../views/fields.ts";
import { encodingChoice } from "../widgets/trainer/encoding-choice.ts";
import { Widget } from "../widgets/widget.ts";

/** The survey lesson's figure on a form's own answers, large enough for a projector. */
export class TeachSurvey extends Widget {
  #text: FileText | undefined;
  #refused: { file: File; field: string; message: string } | undefined;

  override render() {
    const refused = this.#refused;
    return html`<div @dragover=${(event: Event) => event.preventDefault()} @drop=${this.#drop}>
      <p>
        Ask your class a few yes-or-no questions in any form tool, and download the answers. Times,
        names and email addresses are left off the screen, and the file stays in this browser.
      </p>
      <div class="controls">
        <label class="field">
          <span class="field-label">The form’s answers</span>
          <input type="file" @change=${this.#choose} />
        </label>
        <button type="button" class="button primary" @click=${() => this.querySelector(".projected")?.requestFullscreen()}>
          Fill the screen
        </button>
      </div>
      ${message(refused && `“${refused.file.name}” was not opened. ${refused.message}`)}
      ${refused?.field === "encoding" ? encodingChoice((name) => this.#open(refused.file, name)) : nothing}
      ${this.#text ? nothing : html`<p class="aside">Until you open a file, these are invented answers.</p>`}
      <h2>The class’s answers</h2>
      <div class="projected">${keyed(this.#text, html`<survey-grid .text=${this.#text}></survey-grid>`)}</div>
    </div>`;
  }

  #choose(event: Event): void {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) this.#open(input.files[0]);
    // A form's answers keep coming, so the same file has to count as a change.
    input.value = "";
  }

  #drop(event: DragEvent): void {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) this.#open(event.dataTransfer.files[0]);
  }

  async #open(file: File, encoding?: string): Promise<void> {
    const { value, error } = await engine.readFile(file, encoding);
    this.#refused = error && { file, ...error };
    this.#text = value?.text ?? this.#text;
    this.requestUpdate();
  }
}

customElements.define("teach-survey", TeachSurvey);
