import WholeWorker from "../../engine/whole-worker.ts?worker&inline";

/** Nothing has to be downloaded, so the first screen has no module of its own. */
export const startWorker = (): Worker => new WholeWorker();
