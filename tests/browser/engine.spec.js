import { exact, expect, test } from "./site.js";
import { openTrainer } from "./trainer.js";

test("if the worker crashes, the page says so and still has the table", async ({ page }) => {
  const { root, answer, type, query } = await openTrainer(page);
  await type(0, 1, "Cool");
  await expect(exact(answer, "972/1097")).toBeVisible();
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError("Out of memory");
    };
  });
  await query("Temp").selectOption("unknown");
  await expect(page.locator("engine-status")).toContainText("A new one has started");
  await query("Temp").selectOption("Cool");
  await expect(exact(answer, "972/1097")).toBeVisible();
  await expect(root.locator(".stale")).toHaveCount(0);
});

test("a still stays until its widget has arrived and drawn", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL });
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/missing-toss-*.js", (route) => released.then(() => route.continue()));
  await page.goto("lessons/missing-values/", { waitUntil: "commit" });
  await expect(page.locator("missing-toss.warming")).toHaveCount(1);
  await page.waitForTimeout(300);
  await expect(page.locator("missing-toss[data-still] .working")).toBeVisible();
  release();
  await expect(page.locator("missing-toss[data-still]")).toHaveCount(0);
  await expect(page.locator("missing-toss .working")).toBeVisible();
  await page.close();
});

test("where the module cannot start, a lesson says so and can be read", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL });
  await page.context().route("**/*.wasm", (route) => route.fulfill({ body: "unknown features" }));
  await page.goto("lessons/bayes-rule/");
  await expect(page.locator("engine-status")).toContainText("could not start");
  await expect(exact(page.locator("#flu .working"), "4/23")).toBeVisible();
  await page.close();
});
