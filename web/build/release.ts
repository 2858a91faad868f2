import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";
import { type Release, releaseFile, serviceWorkerFile } from "../export/site-files.ts";
import { register } from "../offline/register.ts";
import type { Rendered } from "./pages.ts";

const isPage = (path: string) => path.endsWith(".html");

/** The files that a page names, those that they name, and so on. */
function needsOf(page: string, files: Map<string, Buffer>): string[] {
  const loadable = [...files.keys()].filter((path) => !isPage(path));
  const byName = new Map(loadable.map((path) => [basename(path), path]));
  const reached = new Set([page]);
  for (const path of reached) {
    if (!/\.(html|js|css)$/.test(path)) continue;
    const names = String(files.get(path)).match(/(?<=[/"'`])[\w.-]+\.\w+(?=["'`)])/g) ?? [];
    for (const name of names) reached.add(byName.get(name) ?? page);
  }
  return [...reached].slice(1).sort();
}

function stamped(html: string, page: string, id: string): string {
  const worker = "../".repeat(page.split("/").length - 1) + serviceWorkerFile;
  const registration = `<script>(${String(register).replaceAll(/\s+/g, " ")})("${worker}")</script>`;
  const stamp = `<meta name="release" content="${id}"><meta name="left-out" content="">${page.startsWith("embed/") ? "" : registration}`;
  return html.replace("</title>", () => `</title>\n${stamp}`);
}

/** Makes the written site a release: names it, lists its files, and adds its service worker. */
export function release(rendered: Promise<Rendered>): Plugin {
  return {
    name: "release",
    async writeBundle({ dir = "" }, bundle) {
      const paths = [...Object.keys(bundle), "icon.svg"].sort();
      const files = new Map(paths.map((path) => [path, readFileSync(join(dir, path))]));
      const source = join(import.meta.dirname, "../offline/service-worker.ts");
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
      const hash = createHash("sha256").update(code);
      for (const [path, bytes] of files) hash.update(path).update(bytes);
      const id = hash.digest("hex").slice(0, 16);

      const pages = paths.filter(isPage);
      for (const page of pages) {
        writeFileSync(join(dir, page), stamped(String(files.get(page)), page, id));
      }
      // A classic script, as not every browser takes a module for a service worker.
      const worker = `const RELEASE = "${id}";\n${code.replace("export {};", "")}`;
      writeFileSync(join(dir, serviceWorkerFile), worker);
      const described: Release = {
        id,
        paths: [...paths, serviceWorkerFile],
        needs: Object.fromEntries(pages.map((page) => [page, needsOf(page, files)])),
        course: (await rendered).course,
      };
      writeFileSync(join(dir, releaseFile), JSON.stringify(described));
    },
  };
}
