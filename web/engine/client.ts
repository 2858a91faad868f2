import { type Remote, wrap } from "comlink";
import type { Core } from "./load.ts";
import type { call } from "./worker.ts";

/** The core's functions, each made asynchronous. */
export type Engine = {
  [Name in keyof Core]: Core[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Result>
    : never;
};

let remote: Remote<typeof call> | undefined;

function connect(): Remote<typeof call> {
  remote ??= wrap<typeof call>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  return remote;
}

/** The core, in the page's one worker. */
export const engine = new Proxy({} as Engine, {
  get:
    (_, name: string) =>
    (...parameters: unknown[]) =>
      connect()(name, parameters),
});
