import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { answered } from "../../web/export/reading.ts";
import { worksheet } from "../../web/export/worksheet.ts";
import { folder, run, saved } from "./cli.js";
import { everyType, onTable, orderOf } from "./paper.js";

const skip = spawnSync("pdflatex", ["--version"]).error && "pdflatex is not installed";

const names = ["50% & $_#", "<b & c", "[x}y\\"];
const oddOrder = orderOf({
  ...onTable({ classes: names, columns: ["*a^b", "~"], values: names }),
  title: names[0],
});

const pagesOf = (html) => [...JSDOM.fragment(html).querySelectorAll("article")];

/** Gives pdflatex's log. */
function compile(latex) {
  const options = ["-halt-on-error", "-interaction=batchmode", "-draftmode"];
  const { status } = spawnSync("pdflatex", [...options, saved("sheet.tex", latex)], {
    cwd: folder,
  });
  const log = readFileSync(join(folder, "sheet.log"), "utf8");
  assert.equal(status, 0, log.slice(log.indexOf("\n!")).slice(0, 600));
  return log;
}

test("variants differ, and do not change when more are asked for", async () => {
  const problemsIn = async (variants) => {
    const { sheet } = await answered(worksheet(orderOf({}, variants), "html"));
    return pagesOf(sheet).map((page) =>
      [...page.querySelectorAll("section")].map((s) => s.textContent).join(),
    );
  };
  const three = await problemsIn(3);
  assert.equal(new Set(three).size, 3);
  assert.deepEqual(await problemsIn(1), three.slice(0, 1));
});

test("p1.plain.p: the key shows the working, and the sheet does not", async () => {
  const order = orderOf({ types: ["p1"], count: 1 });
  const html = await answered(worksheet(order, "html"));
  assert.match(pagesOf(html.key)[0].textContent, /125\/341/);
  const latex = await answered(worksheet(order, "tex"));
  assert.match(latex.key, /\\frac\{125\}\{341\}/);
  for (const { sheet } of [html, latex]) assert.doesNotMatch(sheet, /125|0\.36/);
});

test("a part that has its own letter is given no other", async () => {
  const { sheet } = await answered(worksheet(orderOf({ types: ["p2"], count: 1 }), "tex"));
  assert.match(sheet, /\\blank\{\(a\) /);
  assert.doesNotMatch(sheet, /\(\w\) \(\w\) /);
});

test("names stay text in HTML", async () => {
  for (const file of Object.values(await answered(worksheet(oddOrder, "html")))) {
    for (const name of names) assert.ok(pagesOf(file)[0].textContent.includes(name), name);
  }
});

test("50% & $_# survives in LaTeX that compiles", { skip }, async () => {
  for (const file of Object.values(await answered(worksheet(oddOrder, "tex")))) {
    assert.ok(file.includes(String.raw`50\% \& \$\_\#`));
    compile(file);
  }
});

test("the LaTeX of every type compiles, and stays on the paper", { skip }, async () => {
  const marginInPoints = 56;
  for (const order of everyType) {
    for (const file of Object.values(await answered(worksheet(order, "tex")))) {
      const log = compile(file);
      assert.doesNotMatch(log, /Missing character/);
      for (const [line, points] of log.matchAll(/Overfull .[hv]box \(([\d.]+)pt.*/g)) {
        assert.ok(points < marginInPoints / 2, line);
      }
    }
  }
});

test("the number of variants has a limit", async () => {
  for (const variants of [0, 1.5, Number.NaN, 501]) {
    assert.match((await worksheet(orderOf({}, variants), "html")).error.message, /1 to 500/);
  }
  assert.match((await worksheet(orderOf({ count: 100 }, 26), "html")).error.message, /1 to 25\./);
});

test("export worksheet writes the key beside the sheet, in the form that the path names", () => {
  const written = (out, ...options) => {
    const { stderr } = run("export", "worksheet", "--out", out, ...options);
    assert.equal(stderr, "");
    return readdirSync(join(folder, out.split("/")[0])).sort();
  };
  assert.deepEqual(written("a/week.tex"), ["week-key.tex", "week.tex"]);
  assert.deepEqual(
    written("b", "--count", "2", "--variants", "3"),
    ["-key.html", "-key.tex", ".html", ".tex"].map((ending) => `worksheet${ending}`),
  );
  const pages = pagesOf(readFileSync(join(folder, "b/worksheet.html"), "utf8"));
  assert.deepEqual(
    pages.map((page) => page.querySelectorAll("section").length),
    [2, 2, 2],
  );
  assert.equal(run("export", "worksheet", "--out", "week.pdf").status, 2);
});
