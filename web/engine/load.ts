import createModule, { type MainModule } from "#wasm/bayes.js";

export type Core = MainModule;

/** Starts the C++ core from its bytes, for the worker, the command line and the build alike. */
export function loadCore(wasmBinary: ArrayBuffer | Uint8Array): Promise<Core> {
  return createModule({ wasmBinary });
}
