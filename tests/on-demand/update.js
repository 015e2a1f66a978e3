// A real update, from the built site of an earlier release. Run by scripts/try-update.
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { launchOptions, serve } from "../e2e/support/host.js";
import { documents, oldText } from "../e2e/support/storage.js";
import { DIST, FIGHTER, apply, bring, press, shows } from "../e2e/support/test.js";

const [EARLIER] = process.argv.slice(2);
const releaseOf = (folder) => readFileSync(`${folder}/index.html`, "utf8").match(/data-release="(\w+)"/)[1];
const runs = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-release", releaseOf(folder), { timeout: 15_000 });
const browser = await chromium.launch(launchOptions);

async function installEarlier() {
  const [site, context] = await Promise.all([serve(EARLIER), browser.newContext({ locale: "en" })]);
  const page = await context.newPage();
  await bring(page, site);
  await shows(page, "offline-ready", true);
  await apply(page, "damage", "10");
  await shows(page, "current-hp", 34);
  return { site, context, page };
}

{
  const { site, context, page } = await installEarlier();
  const oldTab = await context.newPage();
  await oldTab.goto(`${site.url}#/table`);
  await shows(oldTab, "current-hp", 34);

  site.source = DIST;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Update");
  await runs(page, DIST);
  await shows(page, "current-hp", 34);
  console.log("The table has come through the update.");

  await runs(oldTab, EARLIER);
  await expect(oldTab.getByText(/newer/)).toBeVisible();
  const before = await documents(page);
  await apply(oldTab, "damage", "4");
  await shows(oldTab, "current-hp", 30);
  expect(await oldText(oldTab)).toContain('"movedTo":"IndexedDB"');
  expect(await documents(page)).toEqual(before);
  console.log("The old tab says that the data is newer, and cannot write over it.");

  await apply(page, "damage", "9");
  await shows(page, "current-hp", 25);
  // Its own hit is unsaved, which some releases ask about.
  await oldTab.addLocatorHandler(oldTab.getByRole("button", { name: "Update anyway" }), (button) => button.click());
  await press(oldTab, "Update");
  await runs(oldTab, DIST);
  await shows(oldTab, "current-hp", 25);
  console.log("The old tab updates to the newer data.");

  await shows(page, "offline-ready", true);
  await site.stop();
  await page.reload();
  await shows(page, "current-hp", 25);
  console.log("The new release works offline.");
}

{
  const { site, page } = await installEarlier();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const text = await (await cache.match("index.html")).text();
    await cache.put("index.html", new Response(text.slice(0, text.length * 0.6), { headers: { "content-type": "text/html" } }));
  });
  site.source = DIST;
  await page.goto(`${site.url}?again${FIGHTER}`);
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)), { timeout: 30_000 }).toBe(true);
  await page.reload();
  await runs(page, DIST);
  await shows(page, "max-hp", 44);
  console.log("An earlier release that was stuck on half a page has healed with a reload.");
  await site.stop();
}

await browser.close();
