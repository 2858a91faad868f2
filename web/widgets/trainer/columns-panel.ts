import { html, type TemplateResult } from "lit";
import type { Session } from "./session.ts";
import type { Shelf } from "./shelf.ts";

export function columnsPanel(session: Session, _errorId: string, shelf: Shelf): TemplateResult {
  import("./columns/column-choices.ts");
  return html`<column-choices .session=${session} .shelf=${shelf} .fit=${session.fit}></column-choices>`;
}
