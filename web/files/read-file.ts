import type { Answer } from "../engine/types.ts";
import { type Contents, refusal } from "./contents.ts";
import { decode } from "./decode.ts";

const zip = "PK\x03\x04";

const unreadable = Object.entries({
  "\x1f\x8b": "This file is packed with gzip. Unpack it, and open the file inside.",
  "\xd0\xcf\x11\xe0":
    "This is an old .xls workbook, or one with a password. Save it as xlsx or CSV, with none.",
  "%PDF-": "This is a PDF. Copy its table, and paste that or save it as text.",
});

/** The one way from a file to text, for the page and the command line. It goes by the bytes. */
export async function readFile(bytes: Uint8Array, encoding?: string): Promise<Answer<Contents>> {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  if (opening.startsWith(zip)) return (await import("./workbook.ts")).readWorkbook(bytes);
  const [, cause] = unreadable.find(([signature]) => opening.startsWith(signature)) ?? [];
  if (cause) return refusal(cause);
  const { value: text, error } = decode(bytes, encoding);
  return error ? { error } : { value: { text, sheets: [] } };
}
