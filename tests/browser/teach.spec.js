import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { exact, expect, expectAccessible, expectNoSidewaysScroll, test } from "./site.js";

const clashingCss = `* { color: red !important; font: 40px cursive !important; box-sizing: border-box }
  button, .term, .fraction, .working { display: none !important }
  iframe { height: 90px !important; padding: 12px }`;

test("three widgets work in a page on another origin with clashing CSS", async ({
  page,
  browser,
}) => {
  await page.goto("teach/#embed");
  const snippet = async (part) => {
    await expect(page.getByLabel("Snippet")).toHaveValue(part);
    return page.getByLabel("Snippet").inputValue();
  };
  const link = readFileSync(new URL("../stored/1/trainer.link", import.meta.url), "utf8").trim();
  await page.getByLabel("Or your own").fill(link);
  const snippets = [await snippet(/#state=/)];
  await expect(exact(page.frameLocator(".preview").locator("main"), "1176/4201")).toBeVisible();
  await page.getByRole("button", { name: "A lesson’s example" }).click();
  await page.getByRole("combobox", { name: "Example" }).selectOption("bayes-rule/flu");
  snippets.push(await snippet(/bayes-rule\/flu/));
  await page.getByRole("button", { name: "A problem" }).click();
  await page.getByRole("combobox", { name: "Type" }).selectOption("q2");
  snippets.push(await snippet(/problem=q2/));
  await expect(page.frameLocator(".preview").getByRole("button", { name: "Check" })).toBeVisible();
  await expectAccessible(page);

  const host = createServer((_, response) =>
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8" })
      .end(`<!doctype html><style>${clashingCss}</style>${snippets.join("<p>Between</p>")}`),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  const course = await browser.newPage();
  await course.goto(`http://127.0.0.1:${host.address().port}/`);
  const [trainer, example, problem] = [0, 1, 2].map((i) =>
    course.frameLocator("iframe").nth(i).locator("main"),
  );

  await trainer.getByRole("button", { name: "Plain counts" }).click();
  await expect(exact(trainer, "486/611")).toBeVisible();
  await example.getByRole("button", { name: "Show all" }).click();
  await expect(exact(example, "4/23")).toBeVisible();
  await problem.getByRole("radio", { name: /0\.1538|2\/13/ }).check();
  await problem.getByRole("button", { name: "Check" }).click();
  await expect(problem.locator('[data-verdict="right"]')).toBeVisible();
  for (const main of [trainer, example, problem]) {
    const overflow = () => main.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    await expect.poll(overflow).toBeLessThanOrEqual(0);
  }
  await course.close();
  host.close();
});

test("the class survey runs on a form's CSV, and shows no addresses", async ({ page }) => {
  const answers = "1011 0011 1001 1011 0111 1100 0100 0110 1100 0000 1110 0100".split(" ");
  const questions = [
    "Did you watch sport this week?",
    "Do you drive here?",
    "Did you go to a gym this month?",
    "Do you live on campus?",
  ];
  const rows = answers.map((digits, i) => [
    `2026/10/05 9:${10 + i}:07 AM GMT+1`,
    `student${(i * 7) % 12}@example.org`,
    ...[...digits].map((digit) => (digit === "1" ? "Yes" : "No")),
  ]);
  const csv = [["Timestamp", "Email Address", ...questions], ...rows]
    .map((row) => `"${row.join('","')}"`)
    .join("\r\n");

  await page.goto("teach/#survey");
  await page
    .locator("teach-survey input[type=file]")
    .setInputFiles({ name: "form.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  const survey = page.locator("survey-grid");
  await expect(survey).toContainText("Do you drive here?");
  // The first row's answers stand in as the query: sport, no car, gym.
  await expect(exact(survey, "30375/35177")).toBeVisible();
  await expect(survey).toContainText(/11 of 12.*8 of 12/s);
  await expect(survey).not.toContainText("@");

  await page.getByRole("button", { name: "Fill the screen" }).click();
  await expect(page.locator(".projected:fullscreen .answer")).toBeInViewport();
  await page.evaluate(() => document.exitFullscreen());
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoSidewaysScroll(page);
});
