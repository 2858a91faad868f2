import type { Core } from "./load.ts";

export interface Call {
  name: string;
  parameters: unknown[];
}

export interface Progress {
  doing: string;
  shareDone: number;
}

/** Each call gets one `answer`, `lacks` or `crash`, in order. */
export type Reply =
  | { answer: unknown }
  | { progress: Progress }
  | { lacks: string }
  | { crash: string; hadStarted: boolean };

const progressEveryMs = 80;

/** A worker's whole job: start a module, and answer calls to it. */
export function serve(create: (options: object) => Promise<Core>, wasmUrl: string): void {
  const reply = (message: Reply) => postMessage(message);
  let lastReport = 0;
  let hadStarted = false;

  async function start(): Promise<Core> {
    // From bytes, not streamed, so that it does not matter which content type the host sends.
    const response = await fetch(wasmUrl);
    const core = await create({ wasmBinary: await response.arrayBuffer() });
    core.watchProgress((doing, shareDone) => {
      if (performance.now() - lastReport < progressEveryMs) return;
      lastReport = performance.now();
      reply({ progress: { doing, shareDone } });
    });
    hadStarted = true;
    return core;
  }

  const started = start();
  addEventListener("message", async ({ data: { name, parameters } }: MessageEvent<Call>) => {
    try {
      const run = Reflect.get(await started, name);
      lastReport = performance.now();
      reply(run ? { answer: run(...parameters) } : { lacks: name });
    } catch (fault) {
      // Embind refuses a value of the wrong shape before the core runs, so the module is unharmed.
      const isRefusal = hadStarted && /^(Type|Binding)Error/.test(String(fault));
      const error = { field: "shape", message: `The engine was sent a damaged input. ${fault}` };
      reply(isRefusal ? { answer: { error } } : { crash: String(fault), hadStarted });
    }
  });
}
