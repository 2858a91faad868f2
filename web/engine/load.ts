import createModule, { type MainModule } from "#wasm/bayes.js";

export type Core = MainModule;

/** Starts the C++ core from its bytes, for the command line and the build. */
export function loadCore(wasmBinary: ArrayBuffer | Uint8Array): Promise<Core> {
  return createModule({ wasmBinary });
}
