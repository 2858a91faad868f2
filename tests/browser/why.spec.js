import { exact, expect, expectAccessible, expectNoSidewaysScroll, test } from "./site.js";
import { openTrainer } from "./trainer.js";

test("log.terms as a waterfall and a nomogram, and a zero as infinity", async ({ page }) => {
  const { root, tab, button, query } = await openTrainer(page);
  const panel = root.locator("why-panel");
  await tab("Why");
  await panel.getByLabel("Odds of").first().selectOption("Yes");
  await expect(panel.getByRole("img", { name: /Waterfall/ })).toHaveAccessibleName(
    /Prior: \+0.588, Outlook = Sunny: −0.993, .* Sum: −1.36/,
  );
  await expect(exact(panel, "125/611")).toBeVisible();
  await query("Outlook").selectOption("Overcast");
  await expect(panel).toContainText("No gets a factor of 0 from Outlook = Overcast");
  await button("Nomogram").click();
  await expect(
    panel.getByRole("img", { name: /^Outlook: Sunny −0.993, Overcast \+∞/ }),
  ).toBeVisible();
  await expect(button("Regions")).toHaveCount(0);
  await expectAccessible(page);
});

test("the query and the points can be dragged, and one Undo takes a drag back", async ({
  page,
}) => {
  const { root, tab, button, choose, query, cell } = await openTrainer(page);
  await choose("Adults and children");
  await expect(root).toContainText("16 rows");
  await tab("Why");
  await button("Regions").click();
  await root.getByRole("slider", { name: "Query" }).press("ArrowRight");
  await expect(query("Height")).toHaveValue("156");

  await root.getByRole("slider", { name: "Row 1, adult" }).locator(".knob").hover({ force: true });
  const { x, y } = await root.locator(".handle.point .knob").boundingBox();
  await page.mouse.down();
  await page.mouse.move(x - 60, y + 50, { steps: 4 });
  await page.mouse.up();
  await expect(cell(0, 0)).toHaveText(/^15\d$/);
  await expect(cell(0, 1)).toHaveText(/^[56]\d(\.5)?$/);
  await button("Undo").click();
  await expect(cell(0, 0)).toHaveText("164");
  await expect(cell(0, 1)).toHaveText("70");
  await expectAccessible(page);
  await tab("Model");
  await expect(root.locator(".histogram")).toHaveCount(4);
});

test("names stay text in every figure, on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { root, tab, button, drop } = await openTrainer(page);
  const markup = "<img src=x onerror=alert(1)>";
  const rows = Array.from({ length: 12 }, (_, i) => {
    const either = (every) => (i % every ? "plain" : markup);
    return `${(i * 7) % 12}.5,${(i * i) % 17}.25,${either(3)},we sent note ${i} today,${either(2)}`;
  });
  await drop("markup.csv", [`${markup},size,sort,text,class`, ...rows].join("\n"));
  await expect(root).toContainText("12 rows");
  await tab("Why");
  for (const [name, look] of [
    ["Waterfall", "waterfall"],
    ["Nomogram", "nomogram"],
    ["Words", "lit-message"],
    ["Regions", "regions"],
    ["Assumption", "dependence"],
    ["New rows", "drawn-rows"],
  ]) {
    await button(name).click();
    await expect(root.locator(`figure.${look}`)).toContainText(markup);
    await expect(root.locator("img")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  }
});
