// From file to answer, beside pandas with scikit-learn. docs/performance.md gives the method.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { classifyOptions } from "../../web/cli/classify-options.ts";
import { accepted } from "../../web/cli/errors.ts";
import { loadCore } from "../../web/engine/load.ts";
import { decode } from "../../web/files/decode.ts";
import { categories, numbers } from "./tables.js";

const rounds = 5;
const root = join(import.meta.dirname, "../..");
const newsgroups = (part) => join(root, `../shared/data/20news-${part}.csv.gz`);
const mushrooms = join(root, "../shared/data/mushrooms.csv");

const tasks = [
  {
    name: "20 Newsgroups",
    kind: "multinomial",
    target: 8,
    isAbsent: !existsSync(newsgroups("train")),
    files: () => ["train", "test"].map((part) => gunzipSync(readFileSync(newsgroups(part)))),
  },
  {
    name: "200,000 × 22 categories",
    kind: "categorical",
    target: 2,
    files: () => [categories(1), categories(2)],
  },
  {
    name: "100,000 × 20 numbers",
    kind: "gaussian",
    target: 2,
    files: () => [numbers(3), numbers(4)],
  },
  {
    name: "Mushrooms, leave-one-out",
    kind: "leaveOneOut",
    target: 500,
    isAbsent: !existsSync(mushrooms),
    files: () => [readFileSync(mushrooms)],
  },
];

const core = await loadCore(readFileSync(join(root, "build/wasm/bayes.wasm")));

function leaveOneOut(settings) {
  const plan = { method: "leaveOneOut", folds: "", heldOut: "", seed: "" };
  return core.trialMetrics({ id: 0, settings, plan, positive: 0, test: 0 });
}

function runOurs([train, test]) {
  const { open, settings } = classifyOptions([train, "--variance", "mle"]);
  const read = (path) => accepted(decode(readFileSync(path)));
  const start = performance.now();
  accepted(core.openTable(0, read(train), open));
  const { correct } = accepted(
    test ? core.testAccuracy(0, settings, read(test)) : leaveOneOut(settings),
  );
  const seconds = (performance.now() - start) / 1000;
  core.closeTable(0);
  return { seconds, correct };
}

/** The two sides take turns, so that a busy machine slows both alike. */
async function race(kind, paths) {
  const peer = spawn("python", [join(import.meta.dirname, "peer.py"), kind, ...paths], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ours = [];
  const theirs = [];
  peer.stdin.write("\n");
  for await (const line of createInterface(peer.stdout)) {
    theirs.push(JSON.parse(line));
    ours.push(runOurs(paths));
    if (ours.length < rounds) peer.stdin.write("\n");
    else peer.stdin.end();
  }
  if (theirs.length < rounds) throw new Error("peer.py stopped early.");
  return [ours, theirs].map((runs) => runs.sort((a, b) => a.seconds - b.seconds)[rounds >> 1]);
}

const folder = mkdtempSync(join(tmpdir(), "bayes-bench-"));
try {
  for (const { name, kind, target, isAbsent, files } of tasks) {
    if (process.argv[2] && process.argv[2] !== kind) continue;
    if (isAbsent) {
      console.log(`${name}: skipped, because ../shared/data is absent`);
      continue;
    }
    const paths = files().map((contents, index) => {
      const path = join(folder, `${index}.csv`);
      writeFileSync(path, contents);
      return path;
    });
    const [ours, theirs] = await race(kind, paths);
    const ratio = theirs.seconds / ours.seconds;
    const disagree = !theirs.folds && ours.correct !== theirs.correct;
    const outcome = theirs.folds
      ? `scikit-learn scaled up from ${theirs.folds} folds`
      : `both ${ours.correct} right`;
    console.log(
      [
        name.padEnd(24),
        `Bayes Lab ${ours.seconds.toFixed(3)} s`,
        `scikit-learn ${theirs.seconds.toFixed(3)} s`,
        `${ratio.toFixed(1)}× (target ${target}×, ${ratio >= target ? "met" : "MISSED"})`,
        disagree ? `DISAGREE: ${ours.correct} and ${theirs.correct}` : outcome,
      ].join("   "),
    );
    if (disagree) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
