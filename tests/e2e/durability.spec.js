import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/host.js";
import { allowWrites, blockStorage, limitRoom, refuseWrites, stored } from "./support/storage.js";
import { apply, bring, expect, press, shows, tap, test, unfoldAtTable } from "./support/test.js";

/** Starts a browser with that profile, in a process group of its own, for `use` to work in. Then kills all of it. */
async function inDoomedBrowser(profile, use) {
  const options = ["--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const program = launchOptions.executablePath ?? chromium.executablePath();
  const child = spawn(program, [...launchOptions.args, ...options, "about:blank"], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const [exit, log] = [once(child, "exit"), []];
  child.stderr.on("data", (text) => log.push(text));
  try {
    const address = () => log.join("").match(/ws:\/\/\S+(?=\s)/)?.[0];
    await expect.poll(address).toBeDefined();
    const browser = await chromium.connectOverCDP(address());
    await use(await browser.contexts()[0].newPage());
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await exit;
  }
}

/** Reloads, but stays if the page objects. Says whether it did. */
async function asksBeforeLeaving(page) {
  const outcome = Promise.race([page.waitForEvent("dialog"), page.waitForEvent("load").then(() => null)]);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await outcome;
  await dialog?.dismiss();
  return dialog?.type() === "beforeunload";
}

test("six hits a second apart are all there after the browser is killed", async ({ site }, testInfo) => {
  const profile = testInfo.outputPath("profile");
  await inDoomedBrowser(profile, async (page) => {
    await bring(page, site);
    for (let hits = 0; hits < 6; hits += 1) {
      await apply(page, "damage", "3");
      await page.waitForTimeout(1000);
    }
    await shows(page, "current-hp", 26);
  });
  await inDoomedBrowser(profile, async (page) => {
    await page.goto(`${site.url}#/table`);
    await shows(page, "current-hp", 26);
    await tap(page, "undo");
    await shows(page, "current-hp", 29);
  });
});

test("a hit is written in a strict transaction", async ({ page, site }) => {
  await bring(page, site);
  await stored(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.durabilities = [];
    IDBObjectStore.prototype.put = function (...parts) {
      window.durabilities.push(this.transaction.durability);
      return put.apply(this, parts);
    };
  });
  await apply(page, "damage", "3");
  await stored(page);
  expect(await page.evaluate(() => window.durabilities)).toEqual(["strict"]);
});

test.describe("leaving", () => {
  const warning = (page) => page.getByText("storage is full or blocked");

  test("where nothing can be saved the table says so, and asks once there is something to lose", async ({ page, site }) => {
    await page.addInitScript(blockStorage);
    await page.goto(`${site.url}#/table`);
    await expect(warning(page)).toBeVisible();
    await page.getByTestId("newcomer").click();
    expect(await asksBeforeLeaving(page)).toBe(false);
    await page.getByTestId("newcomer").fill("Guard 12");
    await tap(page, "add");
    expect(await asksBeforeLeaving(page)).toBe(true);
    await shows(page, "current-hp", 12);
  });

  test("a page asks while its writes fail, and no longer once they succeed", async ({ page, site }) => {
    await bring(page, site);
    await refuseWrites(page);
    await apply(page, "damage", "10");
    await expect(warning(page)).toBeVisible();
    expect(await asksBeforeLeaving(page)).toBe(true);
    await allowWrites(page);
    await apply(page, "damage", "4");
    await expect(warning(page)).toBeHidden();
    expect(await asksBeforeLeaving(page)).toBe(false);
    await shows(page, "current-hp", 30);
  });

  test("a page that has saved does not ask", async ({ page, site }) => {
    await bring(page, site);
    await apply(page, "damage", "10");
    await stored(page);
    expect(await asksBeforeLeaving(page)).toBe(false);
    await shows(page, "current-hp", 34);
  });
});

test("a full store saves the hit, and says that the log was cut", async ({ page, site }) => {
  await bring(page, site);
  for (let hits = 0; hits < 7; hits += 1) await apply(page, "damage", "1");
  await page.evaluate(limitRoom, (await stored(page)).length);
  await apply(page, "damage", "10");
  await expect(page.getByText("its log is cut to the last 4 actions")).toBeInViewport();
  await page.reload();
  await shows(page, "current-hp", 27);
  await unfoldAtTable(page, "Log");
  await expect(page.locator(".log li")).toHaveCount(4);
  await press(page, "Close");
  await tap(page, "undo");
  await shows(page, "current-hp", 37);
});

test("a quota that the browser itself enforces gives the warning", async ({ page, context, site }) => {
  const [devtools, { origin }] = [await context.newCDPSession(page), new URL(site.url)];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await bring(page, site);
  await expect(page.getByText("storage is full or blocked")).toBeVisible();
  await shows(page, "current-hp", 44);
});
