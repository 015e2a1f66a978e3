// A real update, from the built site of an earlier release. Run by scripts/try-update.
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { launchOptions, serve } from "../e2e/support/host.js";
import { FIGHTER_FILE } from "../e2e/support/sheet.js";
import { documents, oldText } from "../e2e/support/storage.js";
import { DIST, FIGHTER, apply, bring, newTab, press, shows } from "../e2e/support/test.js";

const [EARLIER] = process.argv.slice(2);
const releaseOf = (folder) => readFileSync(`${folder}/index.html`, "utf8").match(/data-release="(\w+)"/)[1];
const runs = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-release", releaseOf(folder), { timeout: 15_000 });
const browser = await chromium.launch(launchOptions);
const [site, context] = await Promise.all([serve(EARLIER), browser.newContext({ locale: "en" })]);
const page = await context.newPage();
await bring(page, site);
await shows(page, "offline-ready", true);
await apply(page, "damage", "10");
await shows(page, "current-hp", 34);
const importingTab = await newTab(context, site.url + FIGHTER);
await shows(importingTab, "max-hp", 44);
const oldTab = await context.newPage();
await oldTab.goto(`${site.url}#/table`);
await shows(oldTab, "current-hp", 34);

site.source = DIST;
await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
await press(page, "Update");
await runs(page, DIST);
await shows(page, "current-hp", 34);
console.log("The table has come through the update.");

await shows(page, "offline-ready", true);
await importingTab.getByTestId("import").setInputFiles(FIGHTER_FILE);
await shows(importingTab, "import-verdict", "exact");
await runs(importingTab, EARLIER);
console.log("A tab on the earlier release still loads its readers.");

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

await browser.close();
