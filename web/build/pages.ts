import { fork } from "node:child_process";
import { join } from "node:path";
import type { Plugin } from "vite";

const web = join(import.meta.dirname, "..");

function render(): Promise<Record<string, string>> {
  return new Promise((resolve, reject) => {
    fork(join(web, "build/render-pages.ts"), { execArgv: ["--no-warnings"] })
      .on("message", ({ files, problem }: { files?: Record<string, string>; problem?: string }) =>
        files ? resolve(files) : reject(new Error(problem)),
      )
      .on("close", () => reject(new Error("A widget failed while the pages were being drawn.")));
  });
}

/** Gives Vite the pages, rendered ahead of time, as if they were files under web/. */
export function pages(): Plugin {
  const html = new Map<string, string>();
  const others = new Map<string, string>();
  return {
    name: "pages",
    enforce: "pre",
    async config() {
      for (const [path, text] of Object.entries(await render())) {
        if (path.endsWith(".html")) html.set(join(web, path), text);
        else others.set(path, text);
      }
      return { build: { rolldownOptions: { input: [...html.keys()] } } };
    },
    resolveId: (id) => (html.has(id) ? id : undefined),
    load: (id) => html.get(id),
    // Every browser that can run the core reads WOFF2, the first of KaTeX's three formats.
    transform: (css, id) =>
      id.endsWith("katex.min.css")
        ? css.replaceAll(/,url\([^)]*\) format\("(woff|truetype)"\)/g, "")
        : undefined,
    generateBundle() {
      for (const [fileName, source] of others) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
