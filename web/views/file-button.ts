import { html, type TemplateResult } from "lit";

/** A button that asks for a file, or for several. `onChoose` gets at least one. */
export function fileButton(
  label: string,
  onChoose: (...files: [File, ...File[]]) => unknown,
  { isPrimary = false, multiple = false } = {},
): TemplateResult {
  const ask = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [first, ...rest] = input.files ?? [];
    // A file may have changed since it was last chosen, so choosing it again has to count.
    input.value = "";
    if (first) onChoose(first, ...rest);
  };
  return html`<button type="button" class="button ${isPrimary ? "primary" : ""}" @click=${ask}>${label}</button>
    <input type="file" hidden ?multiple=${multiple} @change=${choose} />`;
}
