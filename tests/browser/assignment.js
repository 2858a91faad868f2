import { readFileSync } from "node:fs";
import { requestsOf } from "../../web/teach/assignment.ts";
import { core } from "../wasm/practice.js";
import { expect } from "./site.js";

/** Opens the instructor's page, where a new assignment has the same seed on every run. */
export async function openChooser(page) {
  await page.addInitScript(() => {
    Math.random = () => 0.5;
  });
  await page.goto("teach/");
  return page.locator("teach-assignment");
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** A student's problems with their answers, from a core of the test's own. */
export async function problemsOf(assignment, student) {
  const { value: requests } = await requestsOf(core, assignment, student);
  return requests.map((request) => ({
    ...core.poseProblem(request).value,
    answers: core.shownAnswers(request).value,
  }));
}

/** Checks one answer for each part of the problem on show. */
export async function answer(scope, answers, verdicts = answers.map(() => "right")) {
  for (const [place, text] of answers.entries()) {
    const part = scope.locator(".problem-part").nth(place);
    await expect(part).toBeVisible();
    const radios = part.getByRole("radio");
    if (await radios.count()) await radios.nth(Number(text)).check();
    else await part.getByRole("textbox").fill(text);
    await button(part, "Check").click();
    await expect(part.getByRole("status")).toHaveAttribute("data-verdict", verdicts[place]);
  }
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}
