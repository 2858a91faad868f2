/** The first module's functions are some of the whole module's, so the same types serve. */
declare module "#wasm/bayes-first.js" {
  export { default } from "#wasm/bayes.js";
}
