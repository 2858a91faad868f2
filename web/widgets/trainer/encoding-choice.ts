import { html, type TemplateResult } from "lit";

const encodings = Object.entries({
  "windows-1252": "Windows-1252 (Western)",
  "utf-16le": "UTF-16",
  "utf-16be": "UTF-16, big-endian",
  macintosh: "Mac Roman",
  "windows-1250": "Windows-1250 (Central European)",
  "windows-1251": "Windows-1251 (Cyrillic)",
  "windows-1253": "Windows-1253 (Greek)",
  "windows-1254": "Windows-1254 (Turkish)",
  "windows-1255": "Windows-1255 (Hebrew)",
  "windows-1256": "Windows-1256 (Arabic)",
  gb18030: "GB18030 (Simplified Chinese)",
  big5: "Big5 (Traditional Chinese)",
  shift_jis: "Shift JIS (Japanese)",
  "euc-kr": "EUC-KR (Korean)",
});

/** A menu of encodings, with the commonest ready for one click. */
export function encodingChoice(open: (encoding: string) => void): TemplateResult {
  const submit = (event: Event) => {
    event.preventDefault();
    open(String(new FormData(event.target as HTMLFormElement).get("encoding")));
  };
  return html`<form class="controls" @submit=${submit}>
    <label class="field menu"
      ><span class="field-label">Encoding</span
      ><select name="encoding">
        ${encodings.map(([name, label]) => html`<option value=${name}>${label}</option>`)}
      </select></label
    >
    <button class="button">Open with this encoding</button>
  </form>`;
}
