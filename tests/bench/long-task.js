// The longest main-thread task while a large file loads and trains, from Chromium's own trace.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { inChromium, visit } from "./chromium.js";
import { fileInput, untilTrained } from "./front-page.js";
import { heading, median, report, skip } from "./report.js";
import { fitStopwatch } from "./stopwatch.js";

const name = "Longest task while 20 Newsgroups loads and trains";
const packed = join(import.meta.dirname, "../../../shared/data/20news-train.csv.gz");
const fileName = "20news-train.csv";
const rounds = 5;
// The table is written to the browser's database after its answer shows.
const savingMs = 1000;

async function longestTask(page, path) {
  await fitStopwatch(page);
  await visit(page, "./");
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await fileInput(page).setInputFiles(path);
  await untilTrained(page, fileName);
  await page.waitForTimeout(savingMs);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.getByText("11,314 rows.").waitFor();
  await page.close();

  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && event.dur && main.includes(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("The trace has no main-thread task.");
  return tasks.reduce((longest, { dur }) => Math.max(longest, dur / 1000), 0);
}

export async function measure(filter = "") {
  if (!new RegExp(filter, "i").test(name)) return;
  heading("The main thread");
  if (!existsSync(packed)) return skip(name, "../shared/data is absent");
  const folder = mkdtempSync(join(tmpdir(), "bayes-bench-"));
  try {
    const path = join(folder, fileName);
    writeFileSync(path, gunzipSync(readFileSync(packed)));
    const times = [];
    await inChromium(async (newPage) => {
      while (times.length < rounds) times.push(await longestTask(await newPage(), path));
    });
    const note = `median of ${times.map(Math.round).join(", ")}`;
    report(name, { value: median(times), unit: " ms", atMost: 50, note });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
