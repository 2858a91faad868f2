import { html } from "lit";
import { columnsPanel } from "./columns-panel.ts";
import type { Session } from "./session.ts";
import { settingsPanel } from "./settings-panel.ts";
import { workingPanel } from "./working-panel.ts";

interface PanelEntry {
  label: string;
  /** `errorId` is the id of the message about a field that the core has refused. */
  draw: (session: Session, errorId: string) => unknown;
}

/** The tabs under the table. One that is an element of its own is loaded when it is first shown. */
export const panels = {
  working: { label: "Working", draw: workingPanel },
  model: {
    label: "Model",
    draw: ({ fit }) => {
      import("./model/fitted-model.ts");
      return html`<fitted-model .fit=${fit}></fitted-model>`;
    },
  },
  columns: { label: "Columns", draw: columnsPanel },
  settings: { label: "Settings", draw: settingsPanel },
} satisfies Record<string, PanelEntry>;

export type Panel = keyof typeof panels;
