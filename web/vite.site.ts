import { defineConfig } from "vite";
import { packagedTables } from "./build/packaged-tables.ts";
import { pages } from "./build/pages.ts";

export default defineConfig({
  root: import.meta.dirname,
  // Relative links, so that the site works from any folder of any host.
  base: "./",
  appType: "mpa",
  plugins: [packagedTables(), pages()],
  worker: { format: "es" },
  build: {
    outDir: "../build/site",
    emptyOutDir: true,
    target: "es2023",
    rolldownOptions: { checks: { bundlerTimings: false } },
    modulePreload: { polyfill: false },
  },
});
