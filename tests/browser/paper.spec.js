import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./site.js";

test("an instructor downloads worksheets, their key and Moodle questions", async ({ page }) => {
  await page.goto("teach/");
  const paper = page.locator("teach-paper");
  const button = (name) => paper.getByRole("button", { name });
  const downloaded = async (name, fileName) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    expect(download.suggestedFilename()).toBe(fileName);
    await expect(paper).toContainText(`Saved ${fileName}.`);
    return readFileSync(await download.path(), "utf8");
  };

  await paper.getByLabel("Variants").fill("many");
  await button("Download the worksheet").click();
  await expect(paper.locator(".message")).toContainText("a whole number from 1 to");

  await paper.getByLabel("Variants").fill("250");
  await button("Download the worksheet").click();
  await button("Cancel").press("Enter");
  await expect(paper.getByRole("progressbar")).toHaveCount(0);

  await paper.getByLabel("Variants").fill("2");
  const sheet = await downloaded("Download the worksheet", "worksheet.html");
  expect(await downloaded("Download for Moodle", "moodle-questions.xml")).toContain("Problem 2");
  await button("LaTeX").click();
  expect(await downloaded("Download the key", "worksheet-key.tex")).toContain("\\begin{align*}");
  await expectAccessible(page);

  await page.goto("about:blank");
  await page.setContent(sheet);
  await expect(page.getByRole("article")).toHaveCount(2);
  await expect(page.getByRole("article").last()).toHaveCSS("break-before", "page");
  await expectAccessible(page);
});
