import { expect } from "./site.js";

/** The front page's trainer, driven as a student would drive it. */
export async function openTrainer(page, path = "./") {
  await page.goto(path);
  const root = page.locator("bayes-trainer");
  await expect(root.locator(".answer")).toBeVisible();
  const cell = (row, column) => root.locator(`[data-cell="${row},${column}"]`);
  return {
    root,
    cell,
    answer: root.locator(".asking .answer"),
    query: (name) => root.getByRole("group", { name: "Query" }).getByLabel(name),
    button: (name) => root.getByRole("button", { name, exact: true }),
    tab: (name) => root.getByRole("tab", { name }).click(),
    async share(name) {
      await page.getByRole("button", { name: "Share" }).last().click();
      await page.getByRole("button", { name }).click();
    },
    choose: (label) => root.getByRole("combobox", { name: "Table" }).selectOption({ label }),

    async type(row, column, text) {
      await cell(row, column).click();
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },

    async command(menu, name) {
      await root.getByRole("button", { name: menu, exact: true }).click();
      await root.getByRole("button", { name }).click();
    },

    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        const event = new ClipboardEvent("paste", { clipboardData, bubbles: true });
        document.activeElement.dispatchEvent(event);
      }, text),

    async drop(name, contents) {
      const dataTransfer = await page.evaluateHandle(
        ([fileName, base64]) => {
          const transfer = new DataTransfer();
          const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
          transfer.items.add(new File([bytes], fileName));
          return transfer;
        },
        [name, Buffer.from(contents).toString("base64")],
      );
      await root.dispatchEvent("drop", { dataTransfer });
    },
  };
}
