import type { TemplateResult } from "lit";
import { decode } from "../../files/decode.ts";
import { message } from "../../views/fields.ts";
import type { Shelf } from "./shelf.ts";

const largestFile = 200_000_000;

/** Takes a file to a table on the shelf. */
export class Opener {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  async open(file: File): Promise<void> {
    const { name } = file;
    if (file.size > largestFile) return this.#shelf.refuse(name, "A file can be at most 200 MB.");
    const { value: text, error } = decode(new Uint8Array(await file.arrayBuffer()));
    return error ? this.#shelf.refuse(name, error.message) : this.#shelf.openText({ name, text });
  }

  /** Why the last file was not opened. */
  render(): TemplateResult {
    return message(this.#shelf.problem);
  }
}
