// npm runs this before it packs the project, which is also how it installs from a git address. It
// runs it too after a developer's own `npm install`, which is no reason to build.

import { spawnSync } from "node:child_process";

const { npm_command, npm_config_local_prefix, npm_config_ignore_scripts } = process.env;
const isDependency = npm_config_local_prefix !== process.cwd();
const isPacked = isDependency || npm_command === "pack" || npm_command === "publish";

// npm 10 runs this script for `npm pack --ignore-scripts` too.
if (isPacked && npm_config_ignore_scripts !== "true") {
  // The build's own `npm ci` needs its tools here, however the package is being installed.
  const env = { ...process.env, npm_config_global: "false", npm_config_include: "dev" };
  // Standard output is npm's, for the name of the tarball.
  const { status, error } = spawnSync("make", ["build"], { env, stdio: ["ignore", 2, 2] });
  if (error) console.error("Building Bayes Lab needs make, and it is not on PATH.");
  process.exitCode = status ?? 1;
}
