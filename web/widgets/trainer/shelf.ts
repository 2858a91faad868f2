import { exampleState } from "../../examples/examples.ts";
import { decode } from "../../files/decode.ts";
import type { Session } from "./session.ts";
import { newState, type Source, type TrainerState } from "./state.ts";

const largestFile = 200_000_000;

/** Every table that has been open, as the user left it, so that choosing another loses nothing. */
export class Shelf {
  current = "";
  /** Why the last table could not be opened. */
  problem: string | undefined;

  readonly #host: { requestUpdate(): void };
  readonly #session: Session;
  readonly #states = new Map<string, TrainerState>();

  constructor(host: { requestUpdate(): void }, session: Session) {
    this.#host = host;
    this.#session = session;
  }

  get ownTables(): [key: string, name: string][] {
    return [...this.#states].flatMap(([key, { source }]): [string, string][] =>
      source.example ? [] : [[key, source.name]],
    );
  }

  async show(key: string): Promise<void> {
    const state = this.#states.get(key) ?? (await exampleState(key));
    if (state) await this.#open(key, state);
  }

  openText(source: Source): Promise<void> {
    return this.#open(`own-${crypto.getRandomValues(new Uint32Array(1))}`, newState(source));
  }

  async openFile(file: File): Promise<void> {
    const { name } = file;
    if (file.size > largestFile) return this.#report(name, "A file can be at most 200 MB.");
    const { value: text, error } = decode(new Uint8Array(await file.arrayBuffer()));
    return error ? this.#report(name, error.message) : this.openText({ name, text });
  }

  async #open(key: string, state: TrainerState): Promise<void> {
    const leaving = this.#session.state;
    if (leaving) this.#states.set(this.current, leaving);
    const error = await this.#session.open(state);
    if (!error) {
      this.current = key;
      this.#states.set(key, state);
    }
    this.#report(state.source.name, error?.message);
  }

  #report(name: string, cause: string | undefined): void {
    this.problem = cause && `“${name}” was not opened. ${cause}`;
    this.#host.requestUpdate();
  }
}
