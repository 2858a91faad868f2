import type { OpenOptions } from "../../engine/types.ts";
import { exampleState } from "../../examples/examples.ts";
import type { Session } from "./session.ts";
import { newState, type Source, type TrainerState } from "./state.ts";

const newKey = () => `own-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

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
    return this.#open(newKey(), newState(source));
  }

  /** Reads the open table's text in another way. Edits would not fit it, so they keep their table. */
  reread(reading: OpenOptions): Promise<void> {
    const { source, edits, settings } = this.#session.state as TrainerState;
    const state = { ...newState(source), reading, settings };
    if (edits.length === 0) return this.#open(this.current, state);
    const name = `${source.name} (read again)`;
    return this.#open(newKey(), { ...state, source: { ...source, name, example: undefined } });
  }

  /** Says why a table was not opened. */
  refuse(name: string, cause: string): void {
    this.#report(name, cause);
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
