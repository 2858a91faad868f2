import { html } from "lit";
import { connection } from "../engine/client.ts";
import { tabList, tabPanel } from "../views/tabs.ts";
import "../widgets/engine-status.ts";
import { Widget } from "../widgets/widget.ts";
import "./teach-page.css";

const tools = {
  assignment: { label: "Set problems", load: () => import("./teach-assignment.ts") },
  scores: { label: "Scores", load: () => import("./teach-scores.ts") },
  embed: { label: "Embed", load: () => import("./teach-embed.ts") },
  survey: { label: "Class survey", load: () => import("./teach-survey.ts") },
  hosting: { label: "Host it", load: () => import("./teach-hosting.ts") },
};

type Tool = keyof typeof tools;

const toolIn = (fragment: string): Tool =>
  Object.hasOwn(tools, fragment.slice(1)) ? (fragment.slice(1) as Tool) : "assignment";

/** The instructor's tools, in tabs that the address names. A hidden one keeps its work. */
export class TeachPage extends Widget {
  readonly #opened = new Map<Tool, HTMLElement>();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", () => this.requestUpdate());
  }

  override render() {
    const tool = toolIn(location.hash);
    tools[tool].load();
    if (!this.#opened.has(tool)) this.#opened.set(tool, document.createElement(`teach-${tool}`));
    for (const [name, element] of this.#opened) element.hidden = name !== tool;
    const tabs = {
      id: `${this.uid}-panel`,
      label: "Tools",
      value: tool,
      options: Object.entries(tools).map(([name, { label }]) => [name as Tool, label] as const),
      onChange: (name: Tool) => location.replace(`#${name}`),
    };
    return html`${tabList(tabs)} ${tabPanel(tabs, [...this.#opened.values()])}`;
  }
}

connection.useWholeModule();
customElements.define("teach-page", TeachPage);
