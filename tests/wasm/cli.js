import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const program = join(import.meta.dirname, "../../build/cli/bayes-lab.js");

export const folder = mkdtempSync(join(tmpdir(), "bayes-lab-"));
after(() => rmSync(folder, { recursive: true }));

/** Saves a file where `run` will find it by name. */
export function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

export function run(...args) {
  return spawnSync(process.execPath, [program, ...args], { cwd: folder, encoding: "utf8" });
}

export function classified(...args) {
  const { status, stdout, stderr } = run("classify", ...args, "--json");
  assert.equal(stderr, "");
  assert.equal(status, 0);
  return JSON.parse(stdout);
}
