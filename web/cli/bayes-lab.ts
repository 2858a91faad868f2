#!/usr/bin/env node
import { classify } from "./classify.ts";
import { BadInput, WrongUsage } from "./errors.ts";
import { exportCourse } from "./export.ts";
import { serve } from "./serve.ts";
import { harmless, print } from "./terminal.ts";
import { usage } from "./usage.ts";

const commands = new Map([
  ["classify", classify],
  ["serve", serve],
  ["export", exportCourse],
]);

async function run([name, ...args]: string[]): Promise<void> {
  if (name === "help" || [name, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    return print(usage);
  }
  const command = commands.get(name ?? "");
  if (!command) {
    const cause = name ? `There is no command “${name}”.` : "No command was given.";
    throw new WrongUsage(`${cause} The commands are classify, serve and export.`);
  }
  await command(args);
}

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof BadInput || error instanceof WrongUsage)) throw error;
  const hint = error instanceof WrongUsage ? " See bayes-lab --help." : "";
  console.error(`bayes-lab: ${harmless(error.message)}${hint}`);
  process.exitCode = error instanceof WrongUsage ? 2 : 1;
}
