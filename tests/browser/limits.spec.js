import { deflateSync } from "node:zlib";
import { beyondLimits } from "../wasm/beyond-limits.js";
import { exact, expect, test } from "./site.js";
import { openTrainer } from "./trainer.js";
import { watchEngine } from "./watched-engine.js";

/** Runs in the page. Types each text into each field on show but names, and gives the messages. */
async function messagesFor(widget, texts) {
  const enter = (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return untilIdle();
  };
  const messages = [];
  for (const field of widget.querySelectorAll("input[type=text]")) {
    const [before, label] = [field.value, field.labels[0].textContent.trim()];
    if (!field.checkVisibility() || /^(Name|Value)/.test(label)) continue;
    // Laying out a million characters is the browser's work, and slow.
    field.hidden = true;
    for (const text of texts) {
      await enter(field, text);
      const shown = [...widget.querySelectorAll(".message")].map((each) => each.textContent);
      messages.push([`${label}: ${text.slice(0, 9)}`, shown.join("")]);
    }
    await enter(field, before);
    field.hidden = false;
  }
  return messages;
}

test("every field of the front page refuses what is past its limit, in a line", async ({
  page,
}) => {
  await page.addInitScript(watchEngine);
  const { root, choose, tab } = await openTrainer(page);
  await choose("Iris");
  await expect(root).toContainText("150 rows");
  await tab("Settings");
  for (const [name, tag] of [
    ["Naive Bayes", "bayes-trainer"],
    ["Type a model", "bayes-typed-model"],
    ["Bayes’ rule", "bayes-rule"],
    ["Dice", "bayes-dice"],
    ["Factory", "bayes-factory"],
  ]) {
    await page.getByRole("tab", { name }).click();
    const widget = page.locator(tag);
    await expect(widget.locator(".answer").first()).toBeVisible();
    const messages = await widget.evaluate(messagesFor, Object.values(beyondLimits));
    expect(messages.length).toBeGreaterThan(0);
    for (const [typed, message] of messages) {
      expect.soft(message, `${name}, ${typed}`).toMatch(/^(?!.*(fault|engine)).{20,250}$/);
    }
  }
  await expect(page.locator("engine-status")).toHaveText("");
});

test("files and links that are past their limits are refused, and lose nothing", async ({
  page,
}) => {
  const { root, answer } = await openTrainer(page);
  const chooseOfSize = (input, name, size) =>
    input.evaluate(
      (field, [fileName, claimed]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([""], fileName));
        field.files = transfer.files;
        Object.defineProperty(field.files[0], "size", { value: claimed });
        field.dispatchEvent(new Event("change"));
      },
      [name, size],
    );
  const tableFile = root.locator(".trainer-bar input[type=file]");
  await chooseOfSize(tableFile, "vast.csv", 200_000_001);
  await expect(root).toContainText("A file can be at most 200 MB.");
  await chooseOfSize(tableFile, "vast.bayes", 400_000_001);
  await expect(root).toContainText("A saved table can be at most 400 MB.");

  const follow = (state) => {
    const json = JSON.stringify({ version: 1, widget: "trainer", state });
    return page.goto(`#state=${deflateSync(json).toString("base64url")}`);
  };
  const state = await root.evaluate(({ session }) => session.state);
  await follow({ ...state, edits: Array(50_001).fill({ action: "undo" }) });
  await expect(root).toContainText("at most 50,000 edits");
  await follow({ ...state, panel: " ".repeat(20_000_000) });
  await expect(page.locator(".side-notice").first()).toContainText("not opened");
  await expect(exact(answer, "486/611")).toBeVisible();

  await page.goto("practice/");
  await chooseOfSize(page.locator("progress-controls input"), "progress.json", 4_000_001);
  await expect(page.locator("progress-controls")).toContainText("at most 4 MB");
});
