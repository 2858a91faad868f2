import { expose } from "comlink";
import wasmUrl from "#wasm/bayes.wasm?url";
import { loadCore } from "./load.ts";

// From bytes, not streamed, so that it does not matter which content type the host sends.
const core = fetch(wasmUrl)
  .then((response) => response.arrayBuffer())
  .then(loadCore);

/** Calls wait for the core, and are answered in the order that they were made. */
export async function call(name: string, parameters: unknown[]): Promise<unknown> {
  return Reflect.get(await core, name)(...parameters);
}

expose(call);
