// A real update, from the built site of an earlier release. Run by scripts/try-update.
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { launchOptions, serve } from "../e2e/support/host.js";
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
  await apply(oldTab, "damage", "4");
  await shows(page, "current-hp", 30);
  console.log("The new tab sees a hit from the old one.");

  await apply(page, "damage", "5");
  await shows(page, "current-hp", 25);
  await expect(oldTab.getByText(/newer/)).toBeVisible();
  await press(oldTab, "Update");
  await runs(oldTab, DIST);
  await shows(oldTab, "current-hp", 25);
  console.log("The old tab leaves the newer data alone, and updates to it.");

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
