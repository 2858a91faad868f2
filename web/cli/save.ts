import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { withFile } from "./built.ts";

/** Makes the folders on the way, and gives the path back. */
export function saveFile(path: string, contents: string | Uint8Array): string {
  withFile("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  });
  return path;
}
