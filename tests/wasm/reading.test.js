import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { loadCore } from "../../web/engine/load.ts";
import { decode } from "../../web/files/decode.ts";

const core = await loadCore(readFileSync(new URL("../../build/wasm/bayes.wasm", import.meta.url)));
const data = new URL("../../../shared/data/", import.meta.url);
const skip = !existsSync(data) && "../shared/data is absent";

function open(text, options = {}) {
  const { value, error } = core.openTable(1, text, options);
  assert.equal(error, undefined);
  return value;
}

function openFile(name, encoding) {
  const bytes = readFileSync(new URL(name, data));
  return open(decode(name.endsWith(".gz") ? gunzipSync(bytes) : bytes, encoding).value);
}

// Each kind by its first letter, and the class as C.
const realFiles = [
  { name: "mushrooms.csv", rows: 8124, kinds: `C${"c".repeat(22)}` },
  { name: "penguins.csv", rows: 344, kinds: "Ccggggcc" },
  { name: "titanic.csv", rows: 891, kinds: "iCcicgccigic" },
  { name: "winequality-red.csv", rows: 1599, kinds: `${"g".repeat(11)}C` },
  { name: "adult.data", rows: 32561, kinds: "gcgcgcccccgggcC" },
  { name: "adult.test", rows: 16281, kinds: "gcgcgcccccgggcC" },
  { name: "SMSSpamCollection", rows: 5574, kinds: "Cm", words: 8750 },
  { name: "spam.csv", encoding: "windows-1252", rows: 5572, kinds: "Cmiii" },
  { name: "20news-train.csv.gz", rows: 11314, kinds: "Cm", words: 126542 },
];

for (const { name, encoding, rows, kinds, words } of realFiles) {
  test(`${name} gets its class and kinds with no settings`, { skip }, () => {
    const table = openFile(name, encoding);
    const letters = table.columns.map(({ kind }, i) => (i === table.classColumn ? "C" : kind[0]));
    assert.deepEqual([table.rows, letters.join(""), table.problem], [rows, kinds, undefined]);
    if (words) assert.equal(table.columns[1].distinct, words);
  });
}

test("each file of csv-spectrum gives its JSON", { skip }, () => {
  for (const file of readdirSync(new URL("csv-spectrum/csvs", data))) {
    const { rows, columns } = openFile(`csv-spectrum/csvs/${file}`);
    const records = core
      .tableCells(1, 0, rows)
      .value.map((cells) => Object.fromEntries(cells.map((cell, i) => [columns[i].name, cell])));
    const json = new URL(`csv-spectrum/json/${file.replace(".csv", ".json")}`, data);
    assert.deepEqual(records, JSON.parse(readFileSync(json, "utf8")), file);
  }
});

test("case and Unicode form do not split a value", () => {
  const { columns } = open("city,class\nZu\u0308rich,a\nZÜRICH,b\nZürich,b\nТула,a\nтула,a\n");
  assert.deepEqual(columns[0].values, ["Zürich", "Тула"]);
});

test("words are found in any script", () => {
  const count = (text) =>
    open(`x,class\n${text},a\n`, { header: true, kinds: [{ column: "x", kind: "multinomial" }] })
      .columns[0].distinct;
  assert.equal(count("Cafe\u0301—CAFÉ «café»🙂"), 1);
  assert.equal(count("天气热ok"), 4);
  assert.equal(count("नमस्ते दुनिया"), 2);
});

test("a file that fails to open leaves the table that was there", () => {
  open("x,class\nred,a\nblue,b\n");
  assert.match(core.openTable(1, 'x,class\n"red,a\n', {}).error.message, /^Row 2 .* quotation/);
  assert.deepEqual(core.tableCells(1, 0, 9).value, [
    ["red", "a"],
    ["blue", "b"],
  ]);
  core.closeTable(1);
  assert.match(core.tableSummary(1).error.message, /No table is open/);
});

test("edits cross as plain values", () => {
  open("x,class\nred,a\nblue,b\n");
  const { value } = core.editTable(1, { action: "paste", row: 2, column: 0, text: "grün\tc" });
  assert.deepEqual([value.rows, value.canUndo], [3, true]);
  assert.deepEqual(core.tableCells(1, 2, 10).value, [["grün", "c"]]);
  assert.equal(core.findColumn(1, "CLASS").value, 1);
});

test("too many bytes or rows are refused", () => {
  const refusal = (text) => core.openTable(1, text, {}).error.message;
  assert.match(refusal(new Uint8Array(200_000_001)), /200 MB/);
  assert.match(refusal(`x,class\n${"1,a\n".repeat(2_000_001)}`), /2,000,000 rows/);
});

test("bytes are UTF-8 unless another encoding is named", () => {
  const bytes = Uint8Array.of(0x80, 0x93, 0xe9);
  assert.match(decode(bytes).error.message, /not UTF-8/);
  assert.equal(decode(bytes, "windows-1252").value, "€“é");
  assert.match(decode(bytes, "runes").error.message, /no encoding called/);
});

test("a long file is checked to its end, wherever its characters fall", () => {
  const bytes = Buffer.from("€🙂".repeat(100_000));
  assert.equal(decode(bytes).error, undefined);
  assert.match(decode(bytes.subarray(0, -1)).error.message, /not UTF-8/);
});
