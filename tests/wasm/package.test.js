import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder } from "./cli.js";
import { checkCommands, installed, project, runIn } from "./package.js";

const pack = (source, ...options) =>
  join(
    folder,
    runIn(source, "npm", "pack", "--silent", "--pack-destination", folder, ...options).trim(),
  );

test("when npm builds the project", async (t) => {
  // The real package.json and its script, around a build that takes no time.
  const source = join(folder, "source");
  const script = "web/build/prepare.js";
  cpSync(join(project, script), join(source, script));
  cpSync(join(project, ".gitignore"), join(source, ".gitignore"));
  const fields = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...fields, devDependencies: {} }));
  const command = fields.bin["bayes-lab"];
  writeFileSync(join(source, "Makefile"), `build:\n\tmkdir -p build/cli\n\ttouch ${command}\n`);
  const isBuilt = (root) => existsSync(join(root, command));

  await t.test("not for a developer's install, nor when told to ignore scripts", () => {
    runIn(source, "npm", "install", "--offline", "--no-audit");
    pack(source, "--ignore-scripts");
    assert.ok(!isBuilt(source));
  });

  await t.test("to install it from git", () => {
    const git = (...args) => runIn(source, "git", ...args);
    git("init");
    git("add", ".");
    git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Start");
    const home = installed("from-git", `git+${pathToFileURL(source)}`, "--offline");
    assert.ok(isBuilt(join(home, "node_modules/bayes-lab")));
  });

  await t.test("to pack it", () => {
    pack(source);
    assert.ok(isBuilt(source));
  });
});

test("the packed package, installed with no network", (t) =>
  checkCommands(t, installed("from-tarball", pack(project, "--ignore-scripts"), "--offline")));
