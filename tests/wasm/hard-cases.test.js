// Small inputs that break other naive Bayes tools. A fraction is exact, and a number holds to 1e-9.
import assert from "node:assert/strict";
import { test } from "node:test";
import { classified, saved } from "./cli.js";
import cases from "./hard-cases.json" with { type: "json" };

const longText = {
  name: "a long text does not underflow",
  file: "data.csv",
  text: "text,class\nup up down,a\nup down down,b\n",
  args: [
    "--as",
    "text=multinomial",
    "--given",
    `text=${"up ".repeat(1001)}${"down ".repeat(1000)}`,
  ],
  outcome: "decided",
  posterior: { a: 0.6, b: 0.4 },
};

for (const { name, file, text, args, outcome, posterior, note } of [...cases, longText]) {
  test(name, () => {
    const result = classified(saved(file, text), ...args);
    assert.equal(result.outcome, outcome);
    assert.equal(result.prediction === null, outcome !== "decided");
    if (note) assert.match(result.notes.join("\n"), new RegExp(`\\b${note}\\b`));
    if (posterior === null) {
      for (const each of result.classes)
        assert.deepEqual([each.posterior, each.exact], [null, null]);
      return;
    }
    const expected = new Map(Object.entries(posterior));
    assert.deepEqual(new Set(result.classes.map((each) => each.name)), new Set(expected.keys()));
    for (const each of result.classes) {
      const right = expected.get(each.name);
      if (typeof right === "string") assert.equal(each.exact, right);
      else assert.ok(Math.abs(each.posterior - right) < 1e-9, `${each.posterior} is not ${right}`);
    }
  });
}
