import { defineConfig } from "vite";
import { packagedTables } from "./build/packaged-tables.ts";

export default defineConfig({
  root: import.meta.dirname,
  // Relative links, so that the site works from any folder of any host.
  base: "./",
  appType: "mpa",
  plugins: [packagedTables()],
  worker: { format: "es" },
  build: {
    outDir: "../build/site",
    emptyOutDir: true,
    target: "es2023",
    modulePreload: { polyfill: false },
  },
});
