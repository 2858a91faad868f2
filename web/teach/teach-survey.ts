import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/client.ts";
import "../figures/survey/survey-grid.ts";
import type { FileText } from "../files/decode.ts";
import { message } from "../views/fields.ts";
import { fileButton } from "../views/file-button.ts";
import { encodingChoice } from "../widgets/trainer/encoding-choice.ts";
import { Widget } from "../widgets/widget.ts";

/** The survey lesson's figure on a form's own answers, large enough for a projector. */
export class TeachSurvey extends Widget {
  #opened: { name: string; text: FileText } | undefined;
  #refused: { file: File; field: string; message: string } | undefined;

  override render() {
    const [opened, refused] = [this.#opened, this.#refused];
    return html`<div @dragover=${(event: Event) => event.preventDefault()} @drop=${this.#drop}>
      <p>
        Ask your class a few yes-or-no questions in any form tool, and download the answers. Times,
        names and email addresses are left off the screen, and the file stays in this browser.
      </p>
      <div class="controls">
        ${fileButton("Open the form’s answers", (file) => this.#open(file), { isPrimary: true })}
        <button type="button" class="button" @click=${() => this.querySelector(".projected")?.requestFullscreen()}>
          Fill the screen
        </button>
      </div>
      ${message(refused && `“${refused.file.name}” was not opened. ${refused.message}`)}
      ${refused?.field === "encoding" ? encodingChoice((name) => this.#open(refused.file, name)) : nothing}
      <p class="aside">${opened ? `Showing ${opened.name}.` : "Until you open a file, these are invented answers."}</p>
      <h2>The class’s answers</h2>
      <div class="projected">${keyed(opened, html`<survey-grid .text=${opened?.text}></survey-grid>`)}</div>
    </div>`;
  }

  #drop(event: DragEvent): void {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) this.#open(event.dataTransfer.files[0]);
  }

  async #open(file: File, encoding?: string): Promise<void> {
    const { value, error } = await engine.readFile(file, encoding);
    this.#refused = error && { file, ...error };
    if (value) this.#opened = { name: file.name, text: value.text };
    this.requestUpdate();
  }
}

customElements.define("teach-survey", TeachSurvey);
