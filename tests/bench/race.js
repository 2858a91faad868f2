// From file to answer, beside pandas with scikit-learn and two npm packages.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { accepted } from "../../web/cli/errors.ts";
import { decode } from "../../web/files/decode.ts";
import { built, newCore, open, peersOptions, settings, timed } from "./core.js";
import { hasSharedData, jobs } from "./jobs.js";
import { runNpmPeer } from "./npm-peers.js";
import { heading, median, report, skip } from "./report.js";

const rounds = 7;
const leaveOneOut = { method: "leaveOneOut", folds: "", heldOut: "", seed: "" };

async function runOurs(core, [train, test]) {
  const read = (path) => accepted(decode(readFileSync(path)));
  const run = await timed(() => {
    accepted(core.openTable(0, read(train), open));
    const { correct } = accepted(
      test
        ? core.testAccuracy(0, settings, read(test))
        : core.trialMetrics({ id: 0, settings, plan: leaveOneOut, positive: 0, test: 0 }),
    );
    return { correct };
  });
  core.closeTable(0);
  return run;
}

const peerCommand = ({ kind, label, pandas = {} }, paths) => [
  join(import.meta.dirname, "peer.py"),
  JSON.stringify({ kind, label, pandas, paths }),
];

/** The two sides take turns, so that a busy machine slows both alike. */
async function race(core, job, paths) {
  const peer = spawn("python", peerCommand(job, paths), { stdio: ["pipe", "pipe", "inherit"] });
  const ours = [];
  const theirs = [];
  peer.stdin.write("\n");
  for await (const line of createInterface(peer.stdout)) {
    theirs.push(JSON.parse(line));
    ours.push(await runOurs(core, paths));
    if (ours.length < rounds) peer.stdin.write("\n");
    else peer.stdin.end();
  }
  if (theirs.length < rounds) throw new Error("peer.py stopped early.");
  return [ours, theirs].map((runs) => ({
    ...runs[0],
    seconds: median(runs.map(({ seconds }) => seconds)),
  }));
}

/** A process for each side, so that start-up and the first, unoptimised pass both count. */
async function raceFromCold(job, paths) {
  const [train, test] = paths;
  const classify = [built("cli/bayes-lab.js"), "classify", train, "--test", test, ...peersOptions];
  const run = (program, options) =>
    timed(() => void execFileSync(program, options, { input: "\n" }));
  return [await run("node", classify), await run("python", peerCommand(job, paths))];
}

function reportRatio(name, [ours, theirs], outcome, atLeast) {
  const times = [ours, theirs]
    .map(({ seconds }) => `${seconds.toPrecision(3)} s`)
    .join(" against ");
  const note = [times, outcome].filter(Boolean).join("; ");
  report(name, { value: theirs.seconds / ours.seconds, unit: "×", atLeast, note });
}

async function measureJob(core, job, paths) {
  const [ours, theirs] = await race(core, job, paths);
  if (!theirs.folds && ours.correct !== theirs.correct) {
    throw new Error(`${job.name}: ${ours.correct} right, but scikit-learn has ${theirs.correct}.`);
  }
  const outcome = theirs.folds ? `scaled up from ${theirs.folds} folds` : `${ours.correct} right`;
  reportRatio(job.name, [ours, theirs], outcome, job.target);
  if (!job.npm) return;
  const other = await timed(() => runNpmPeer(job, paths));
  reportRatio(`  beside npm’s ${job.npm}`, [ours, other], `it has ${other.correct} right`);
  reportRatio("  the command line, with start-up on both sides", await raceFromCold(job, paths));
}

export async function measure(filter = "") {
  heading("From file to answer: times as fast as pandas with scikit-learn");
  const { core } = await newCore();
  const folder = mkdtempSync(join(tmpdir(), "bayes-bench-"));
  try {
    for (const job of jobs.filter(({ name }) => new RegExp(filter, "i").test(name))) {
      if (job.isReal && !hasSharedData) {
        skip(job.name, "../shared/data is absent");
        continue;
      }
      const paths = job.files().map((contents, index) => {
        const path = join(folder, `${index}.csv`);
        writeFileSync(path, contents);
        return path;
      });
      await measureJob(core, { label: "class", ...job }, paths);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
