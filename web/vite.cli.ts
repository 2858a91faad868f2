import { defineConfig } from "vite";

// One file with its libraries inside, so that the command needs nothing installed beside it.
export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "cli/bayes-lab.ts",
    outDir: "../build/cli",
    emptyOutDir: true,
    target: "node22",
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
