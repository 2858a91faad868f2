import { html, nothing, type TemplateResult } from "lit";
import { engine } from "../../../engine/client.ts";
import type { Answer, Metrics, TrialRequest } from "../../../engine/types.ts";
import type { Contents } from "../../../files/contents.ts";
import { menu } from "../../../views/fields.ts";
import { fileButton } from "../../../views/file-button.ts";
import { encodingChoice } from "../encoding-choice.ts";

let filesRead = 0;

/** The file that a trainer tests on. It lasts as long as the page, and no link carries it. */
export class TestFile {
  /** Changes with the text, so that the engine can tell whether it has it. */
  number = 0;
  #file: File | undefined;
  #read: Answer<Contents> | undefined;

  /** The engine is sent the text only when it lacks it: at first, after an edit, or after a cancel. */
  async metrics(request: TrialRequest): Promise<Answer<Metrics>> {
    const answer = await engine.trialMetrics(request);
    if (answer.error?.field !== "openTest" || !this.#read) return answer;
    const { value, error } = this.#read;
    if (error) return { error };
    const opened = await engine.openTest(request.id, request.test, value.text);
    return opened.error ? { error: opened.error } : engine.trialMetrics(request);
  }

  render(changed: () => void): TemplateResult {
    const take = (read: Answer<Contents>) => {
      this.#read = read;
      this.number = ++filesRead;
      changed();
    };
    const open = async (file: File | undefined, encoding?: string) => {
      if (!file) return;
      this.#file = file;
      take(await engine.readFile(file, encoding));
    };
    const { sheet = "", sheets = [] } = this.#read?.value ?? {};
    const sheetMenu = menu({
      label: "Sheet",
      value: sheet,
      options: sheets.map(({ name }) => [name, name] as const),
      onChange: (name) =>
        take({
          value: {
            sheets,
            sheet: name,
            text: sheets.find((each) => each.name === name)?.text ?? "",
          },
        }),
    });
    return html`${fileButton("Open a test file…", (file) => open(file))}
      <span class="aside">${this.#file?.name}</span>
      ${sheets.length > 1 ? sheetMenu : nothing}
      ${this.#read?.error?.field === "encoding" ? encodingChoice((name) => open(this.#file, name)) : nothing}`;
  }
}
