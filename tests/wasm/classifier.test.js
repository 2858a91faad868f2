import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadCore } from "../../web/engine/load.ts";

const core = await loadCore(readFileSync(new URL("../../build/wasm/bayes.wasm", import.meta.url)));

const laplace = {
  smoothing: "alpha",
  alpha: "1",
  m: "",
  p: "",
  variance: "sample",
  sharing: "none",
  priors: "counted",
  givenPriors: [],
};

function ok({ value, error }) {
  assert.equal(error, undefined);
  return value;
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function open(rows, kinds = []) {
  const names = rows[0].map((_, i) => (i === 0 ? "class" : `x${i}`));
  const chosen = kinds.map((kind, i) => ({ column: `${i + 2}`, kind }));
  ok(core.openTable(1, [names, ...rows].join("\n"), { header: true, kinds: chosen }));
}

function ask(cells, form = "products", settings = laplace) {
  const givens = cells.map((text, i) => ({ column: i + 1, text: `${text}` }));
  return ok(core.classify(1, settings, givens, form));
}

function openSmall() {
  const rows = ["a,p,1", "a,q,3", "a,p,2", "b,q,7"].map((row) => row.split(","));
  open(rows, ["categorical", "gaussian"]);
}

test("the model follows the table and the settings", () => {
  openSmall();
  const posterior = (settings) => ask(["q"], "logs", settings).classes[0].posterior.exact;
  assert.equal(posterior(laplace), "9/14");
  assert.equal(posterior({ ...laplace, alpha: "0" }), "1/2");
  ok(core.editTable(1, { action: "setCell", row: 0, column: 1, text: "q" }));
  assert.equal(posterior({ ...laplace, alpha: "0" }), "2/3");
  assert.equal(core.describeModel(1, { ...laplace, alpha: "x" }).error.field, "alpha");
});

test("a fitted count leads to its rows", () => {
  openSmall();
  const [colour, size] = ok(core.describeModel(1, laplace)).features;
  const step = colour.entries[0].byClass[0];
  assert.equal(step.written, "3/5");
  assert.deepEqual(ok(core.sourceRows(1, step.rows)), Uint8Array.of(2, 1, 2, 0));
  assert.deepEqual(
    size.entries.map((entry) => `${entry.value} ${entry.byClass[1].written}`),
    ["mean 7", "variance 1", "σ 1"],
  );
});

/** The Working stays short and sound in both forms, and finds the class of the row asked about. */
function checkReadable(cells, winner) {
  for (const form of ["products", "logs"]) {
    const { working, classes, winners } = ask(cells, form);
    assert.deepEqual(winners, [winner]);
    assert.ok(working.steps.length < 1000, `${working.steps.length} steps`);
    assert.equal(new Set(working.steps.map((step) => step.id)).size, working.steps.length);
    assert.ok(working.steps.every((step) => !Number.isNaN(step.value.value)));
    const total = classes.reduce((sum, each) => sum + each.posterior.value, 0);
    assert.ok(Math.abs(total - 1) < 1e-9, `the posteriors total ${total}`);
    const shown = working.steps.find((step) => step.id === `posterior.${winner}`);
    assert.ok(Math.abs(shown.value.value - classes[winner].posterior.value) < 1e-9);
  }
}

for (const kind of ["multinomial", "bernoulli"]) {
  test(`a ${kind} query of 160 KB on 20 classes`, () => {
    const text = (row) => times(1200, (i) => `w${row * 600 + i}`).join(" ");
    open(
      times(20, (row) => [`c${row}`, text(row)]),
      [kind],
    );
    checkReadable([`${text(7)} `.repeat(23)], 7);
    const [{ entries, omitted }] = ok(core.describeModel(1, laplace)).features;
    assert.equal(entries.length + omitted, 12_600);
  });
}

test("10,000 columns", () => {
  const cells = (row) => times(9999, (i) => (i % 2 ? row * (i % 7) + row / 8 : `v${row % 2}`));
  open(times(6, (row) => [`c${row % 2}`, ...cells(row)]));
  checkReadable(cells(3), 1);
  const { features, omittedFeatures } = ok(core.describeModel(1, laplace));
  assert.equal(features.length + omittedFeatures, 9999);
});

test("1,000 classes", () => {
  open(
    times(2000, (row) => [`c${row % 1000}`, `v${row % 1000}`, `v${row % 7}`]),
    ["categorical", "categorical"],
  );
  checkReadable(["v777", "v0"], 777);
  // Class 777 has 3/1002 where each of the other 999 has 1/1002.
  assert.equal(ask(["v777"]).classes[777].posterior.exact, "1/334");
  assert.equal(ask(["v777"]).classes[500].posterior.exact, "1/1002");
  const { classes, omittedClasses } = ok(core.describeModel(1, laplace));
  assert.equal(classes.length + omittedClasses, 1000);
});
