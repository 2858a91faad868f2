// Builds the last commit from nothing, so it has a target of its own: make test-git-install.

import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkCommands, installed, project } from "./package.js";

test("the package, installed from a git address", (t) =>
  checkCommands(t, installed("from-git", `git+${pathToFileURL(project)}`)));
