import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import {
  test as base,
  exact,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  site,
} from "./site.js";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const filesIn = (cwd) =>
  Object.fromEntries(
    globSync("**/*.*", { cwd }).map((path) => [path, readFileSync(join(cwd, path))]),
  );

function exported(lessons) {
  const out = base.info().outputPath(lessons);
  const program = join(import.meta.dirname, "../../build/cli/bayes-lab.js");
  execFileSync(process.execPath, [program, "export", "site", "--out", out, "--lessons", lessons]);
  return filesIn(out);
}

/** A careless host: it calls .wasm plain text, and lets browsers keep everything for an hour. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  host: [async ({}, use) => use({ files: {}, isUp: true }), { scope: "worker" }],
  siteUrl: [
    async ({ host }, use) => {
      const server = createServer(({ url, socket }, response) => {
        if (!host.isUp) return socket.destroy();
        const path = url.replace(/^\/course\/|\?.*/g, "").replace(/(?<=^|\/)$/, "index.html");
        response.writeHead(path in host.files ? 200 : 404, {
          "content-type": types[extname(path)] ?? "text/plain",
          "cache-control": "max-age=3600",
        });
        response.end(host.files[path]);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      await use(`http://127.0.0.1:${server.address().port}/course/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
});

test.beforeEach(({ host }) => {
  Object.assign(host, { files: filesIn(site), isUp: true });
});

const numbered = (page) => page.locator("[data-entry]:has(.place:not(:empty)) a");
const keptReleases = (page) => page.evaluate(async () => (await caches.keys()).length);

const untilKept = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe("activated");

/** Asks the browser to look for a new release now, and says what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });

test("an instructor's zip works on a host that sends .wasm as text", async ({ page, host }) => {
  await page.goto("teach/#hosting");
  const button = (name) => page.getByRole("button", { name });
  await page.getByText("Choose and order").click();
  await button("Tick none").click();
  await button("Download the site").click();
  await expect(page.getByText("Choose at least one lesson.")).toBeVisible();
  await page.getByRole("checkbox", { name: "Zero counts" }).check();
  await page.getByRole("checkbox", { name: "Bayes’ rule" }).check();
  await button(/Zero counts.* up/).focus();
  for (let press = 0; press < 8; press++) await page.keyboard.press("Enter");
  await expect(page.locator(".chosen li").first()).toContainText(/1\s+Zero counts/);
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFileSync(await file.path());
  };
  const offlineFile = await saved("Download the offline file");
  expect(offlineFile.equals(host.files["bayes-lab-offline.html"])).toBe(true);
  host.files = unzipSync(await saved("Download the site"));
  const contents = exported("smoothing,bayes-rule")["lessons/index.html"];
  expect(strFromU8(host.files["lessons/index.html"])).toBe(String(contents));

  await page.goto("./");
  await expect(exact(page, "486/611")).toBeVisible();
  await page.goto("lessons/smoothing/");
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page.getByText(/^Lesson 2 ·/)).toBeVisible();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to any page is enough to work offline", async ({ page, context, host }) => {
    await page.goto("lessons/");
    await untilKept(page);
    host.isUp = false;
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

    await page.reload();
    await page.getByLabel("Search").fill("Laplace");
    await expect(page.locator(".found a").first()).toBeVisible();
    await page.goto("./?from=mail");
    await expect(exact(page, "486/611")).toBeVisible();
    await page.goto("lessons/smoothing/index.html");
    await page.goto("practice/#problem=q2");
    await expect(page.getByRole("radio").first()).toBeVisible();
  });

  test("an embedded widget and a framed page do not ask to be kept", async ({ page, host }) => {
    expect(String(host.files["embed/index.html"])).not.toContain("register-");
    host.files["lms.html"] = '<link rel="icon" href="icon.svg"><iframe src="lessons/"></iframe>';
    await page.addInitScript(() => {
      navigator.serviceWorker.register = async () => sessionStorage.setItem("asked", "yes");
    });
    await page.clock.install();
    const isAskedBy = async (address) => {
      await page.goto(address);
      await page.clock.runFor(5000);
      return page.evaluate(() => "asked" in sessionStorage);
    };
    expect(await isAskedBy("lms.html")).toBe(false);
    expect(await isAskedBy("lessons/")).toBe(true);
  });

  test("a new release comes whole, and an open page keeps its own", async ({
    page,
    context,
    host,
  }) => {
    const old = exported("smoothing");
    const next = exported("bayes-rule");
    host.files = old;
    await page.goto("lessons/");
    await untilKept(page);

    host.files = { ...next, "index.html": old["index.html"] };
    expect(await update(page), "half uploaded").toBe("redundant");
    host.files = next;
    expect(await update(page)).toBe("activated");
    await page.getByLabel("Search").fill("Laplace");
    await expect(page.locator('.found a[href^="smoothing/"]').first()).toBeVisible();

    host.isUp = false;
    await page.reload();
    await expect(numbered(page)).toHaveText([/Bayes’ rule/]);
    await page.getByLabel("Search").fill("prior");
    await expect(page.locator(".found a").first()).toBeVisible();
    await expect(page.locator('.found a[href^="smoothing/"]')).toHaveCount(0);
    expect(await keptReleases(page)).toBe(2);

    await page.goto("about:blank");
    const later = await context.newPage();
    await later.goto("lessons/");
    await expect.poll(() => keptReleases(later)).toBe(1);
  });
});
