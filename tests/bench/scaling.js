// How time and memory grow with the table.
import { accepted } from "../../web/cli/errors.ts";
import { newCore, open, settings, timed } from "./core.js";
import { heading, median, report } from "./report.js";
import { cells, grownTo, table } from "./tables.js";

const rounds = 7;

// Large enough for the module's memory to grow past the size that it starts at.
const shapes = [
  ["categories", cells.colours, { rows: 100_000, columns: 20 }],
  ["numbers", cells.fourPlaces, { rows: 60_000, columns: 20 }],
  ["text", cells.sentences, { rows: 80_000, columns: 1 }],
];

const largeTables = [
  ["categories", cells.colours, { rows: 20_000, columns: 22 }],
  ["one-letter categories", cells.letters, { rows: 20_000, columns: 40 }],
  ["numbers", cells.fourPlaces, { rows: 20_000, columns: 20 }],
  ["two-digit numbers", cells.whole, { rows: 20_000, columns: 40 }],
  // A text that repeated often would be taken for a category.
  ["text", cells.sentences, { rows: 600_000, columns: 1 }],
];

function openAndTrain(core, csv) {
  accepted(core.openTable(0, csv, open));
  accepted(core.classify(0, settings, [], "products"));
}

async function costOf(csv) {
  const { core, bytesHeld } = await newCore();
  const times = [];
  let bytes;
  for (let round = 0; round < rounds; round++) {
    const { seconds } = await timed(() => openAndTrain(core, csv));
    times.push(seconds);
    bytes ??= bytesHeld();
    core.closeTable(0);
  }
  return { seconds: median(times), bytes };
}

export async function measure(filter = "") {
  const isChosen = ([name]) => new RegExp(filter, "i").test(name);
  heading("Ten times the table: opening and training");
  for (const [name, cell, shape] of shapes.filter(isChosen)) {
    const small = await costOf(table(cell, shape));
    for (const side of ["rows", "columns"]) {
      const large = await costOf(table(cell, { ...shape, [side]: 10 * shape[side] }));
      for (const [cost, key] of Object.entries({ time: "seconds", memory: "bytes" })) {
        const value = large[key] / small[key];
        report(`${name}, ten times the ${side}: ${cost}`, { value, unit: "×", atMost: 12 });
      }
    }
  }

  heading("Peak WebAssembly memory for a 100 MB table, in times the file");
  for (const [name, cell, shape] of largeTables.filter(isChosen)) {
    const { core, bytesHeld } = await newCore();
    const csv = grownTo(100_000_000, table(cell, shape));
    openAndTrain(core, csv);
    report(name, { value: bytesHeld() / csv.length, unit: "×", atMost: 4 });
  }
}
