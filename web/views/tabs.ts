import { html, type TemplateResult } from "lit";
import type { Options } from "./fields.ts";

export interface Tabs<Value extends string> {
  /** Unique in the page. It ties the tabs to their panel. */
  id: string;
  label: string;
  value: Value;
  options: Options<Value>;
  onChange: (value: Value) => void;
}

function moveByArrow(event: KeyboardEvent): void {
  const tabs = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = tabs.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tabs.at(to)?.focus();
  tabs.at(to)?.click();
}

export function tabList<Value extends string>(tabs: Tabs<Value>): TemplateResult {
  return html`<div class="tabs" role="tablist" aria-label=${tabs.label} @keydown=${moveByArrow}>
    ${tabs.options.map(
      ([value, label]) => html`<button
        type="button"
        role="tab"
        id="${tabs.id}-${value}"
        aria-controls=${tabs.id}
        aria-selected=${value === tabs.value}
        tabindex=${value === tabs.value ? 0 : -1}
        @click=${() => tabs.onChange(value)}
      >${label}</button>`,
    )}
  </div>`;
}

export function tabPanel(tabs: { id: string; value: string }, content: unknown): TemplateResult {
  return html`<div role="tabpanel" id=${tabs.id} aria-labelledby="${tabs.id}-${tabs.value}">
    ${content}
  </div>`;
}
