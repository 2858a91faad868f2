// The front page, driven as a student would drive it.
import { untilQuiet } from "./stopwatch.js";
import { seeded } from "./tables.js";

/** Five columns of numbers and five of categories, with three classes and a few gaps. */
export function mixedTable(rows) {
  const random = seeded(5);
  const kinds = ["low", "middling", "high", "extreme"];
  const number = (label) => (50 + 6 * label + 20 * (random() + random())).toFixed(1);
  const category = (label) => kinds[random() < 0.3 ? label : Math.floor(random() * kinds.length)];
  const columns = Array.from({ length: 10 }, (_, column) => (column % 2 ? category : number));
  const lines = [[...columns.map((cell, column) => `${cell.name} ${column + 1}`), "class"]];
  for (let row = 0; row < rows; row++) {
    const label = Math.floor(random() * 3);
    const cells = columns.map((cell) => (row > 0 && random() < 0.01 ? "" : cell(label)));
    lines.push([...cells, ["ash", "beech", "cedar"][label]]);
  }
  return Buffer.from(`${lines.join("\n")}\n`);
}

export const calculators = {
  "Bayes’ rule": "bayes-rule",
  Dice: "bayes-dice",
  Factory: "bayes-factory",
  "Type a model": "bayes-typed-model",
};

export const fileInput = (page) => page.locator("bayes-trainer .trainer-bar input[type=file]");

/** Waits until the trainer shows this table and its answer. */
export async function untilTrained(page, name) {
  await page.waitForFunction(
    (table) =>
      document.querySelector(".trainer-bar select").selectedOptions[0]?.text === table &&
      document.querySelector(".asking .answer"),
    name,
    { polling: 50 },
  );
  await untilQuiet(page);
}

export async function openTable(page, name, buffer) {
  await fileInput(page).setInputFiles({ name, mimeType: "text/csv", buffer });
  await untilTrained(page, name);
}

/** `content` selects something that is there once the tab has loaded and drawn. */
export async function showTab(page, name, content) {
  await page.getByRole("tab", { name, exact: true }).click();
  await page.locator(content).first().waitFor();
}
