export function startWorker(needsWhole: boolean): Worker {
  // Vite bundles a worker only where it sees this exact form.
  return needsWhole
    ? new Worker(new URL("./whole-worker.ts", import.meta.url), { type: "module" })
    : new Worker(new URL("./first-worker.ts", import.meta.url), { type: "module" });
}
