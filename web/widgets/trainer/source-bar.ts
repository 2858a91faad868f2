import { html, type TemplateResult } from "lit";
import { examples } from "../../examples/examples.ts";
import { menu } from "../../views/fields.ts";
import type { Opener } from "./opener.ts";
import type { Shelf } from "./shelf.ts";

/** The menu of tables, and the button that opens a file. */
export function sourceBar(shelf: Shelf, opener: Opener): TemplateResult {
  const options = [
    ...Object.entries(examples).map(([key, { name }]) => [key, name] as const),
    ...shelf.ownTables,
  ];
  const choose = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) opener.open(file);
    // So that choosing the same file again, once mended, counts as a change.
    input.value = "";
  };
  return html`${menu({ label: "Table", value: shelf.current, options, onChange: (key) => shelf.show(key) })}
    <label class="button file"
      >Open a file<input type="file" class="visually-hidden" @change=${choose}
    /></label>`;
}
