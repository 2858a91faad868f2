// Public files as they circulate. The figures come from scikit-learn and a separate Python program.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { classified, saved } from "./cli.js";

const data = join(import.meta.dirname, "../../../shared/data");
const skip = !existsSync(data) && "../shared/data is absent";

function unpacked(name) {
  const path = join(data, name);
  return name.endsWith(".gz") ? saved(name.slice(0, -3), gunzipSync(readFileSync(path))) : path;
}

const newsgroups = { train: "20news-train.csv.gz", held: "20news-test.csv.gz", total: 7532 };

for (const { train, held = train, args = [], correct, total } of [
  { train: "mushrooms.csv", correct: 7790, total: 8124 },
  { train: "penguins.csv", correct: 338, total: 344 },
  { train: "titanic.csv", correct: 678, total: 891 },
  { train: "winequality-red.csv", correct: 896, total: 1599 },
  { train: "adult.data", held: "adult.test", correct: 13_512, total: 16_281 },
  { train: "SMSSpamCollection", correct: 5530, total: 5574 },
  { train: "SMSSpamCollection", args: ["--as", "2=bernoulli"], correct: 5512, total: 5574 },
  { train: "weka/iris.arff", correct: 144, total: 150 },
  { train: "weka/vote.arff", correct: 393, total: 435 },
  { train: "weka/labor.arff", correct: 56, total: 57 },
  { train: "weka/credit-g.arff", correct: 770, total: 1000 },
  { train: "weka/soybean.arff", correct: 640, total: 683 },
  { train: "weka/weather.nominal.arff", correct: 13, total: 14 },
  { train: "weka/weather.numeric.arff", correct: 13, total: 14 },
  { ...newsgroups, correct: 5825 },
  { ...newsgroups, args: ["--alpha", "0.01"], correct: 6035 },
]) {
  test(`${[train, ...args].join(" ")} gets ${correct} of ${total}`, { skip }, () => {
    const result = classified(unpacked(train), "--test", unpacked(held), ...args);
    assert.deepEqual([result.correct, result.total], [correct, total]);
  });
}

test("spam.csv has 5,572 rows in Windows-1252", { skip }, () => {
  assert.equal(classified(unpacked("spam.csv"), "--encoding", "windows-1252").rows, 5572);
});
