import type { Call } from "./serve.ts";

/** Whether both calls edit one table, so that the later is wrong without the earlier. */
export const buildsOn = (later: Call, earlier: Call): boolean =>
  [later, earlier].every(({ name }) => name === "editTable") &&
  later.parameters[0] === earlier.parameters[0];

/** The calls that made the open tables what they are, so that a new worker can be given them. */
export class Journal {
  readonly #byTable = new Map<unknown, Call[]>();

  get calls(): Call[] {
    return [...this.#byTable.values()].flat();
  }

  /** Takes any call that succeeded. */
  record(call: Call): void {
    const [table] = call.parameters;
    if (call.name === "openTable") this.#byTable.set(table, [call]);
    if (call.name === "editTable") this.#byTable.get(table)?.push(call);
    if (call.name === "closeTable") this.#byTable.delete(table);
  }
}
