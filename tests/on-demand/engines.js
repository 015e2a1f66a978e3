// Each page's main flow in Firefox and WebKitGTK. Run by scripts/try-engines; screenshots go to test-results/engines.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { serve } from "../e2e/support/host.js";
import { DIST } from "../e2e/support/test.js";
import { COPY, ENTER, PASTE, SELECT_ALL, drive } from "./webdriver.js";

const PICTURES = "test-results/engines";
const FIGHTER = "#/hp?class=fighter:5&con=14&lang=en";
const ENGINES = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } }],
  WebKitGTK: ["WebKitWebDriver", {}],
};

const SHEET = resolve(PICTURES, "sheet.json");

async function readSheet(browser) {
  const info = { charClass: { value: "Fighter" }, level: { value: 5 } };
  writeFileSync(SHEET, JSON.stringify({ name: { value: "Bram" }, info, stats: { con: { score: 14 } }, vitality: { "hp-max": { value: 44 } } }));
  await browser.run(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
  await browser.chooseFile("import", SHEET);
  await browser.shows("import-verdict", "exact");
}

const PAGES = {
  async hp(browser, site) {
    await browser.open(site.url + FIGHTER);
    await browser.shows("max-hp", 44);
    await browser.fill("level", "21");
    await browser.shows("max-hp", null);
    await browser.fill("level", "6");
    await browser.press("Wizard (d6)");
    await browser.shows("max-hp", 38);
    await browser.tap("ask-sheet");
    await browser.fill("sheet", "38");
    await browser.shows("sheet-verdict", "exact");
    await browser.tap("to-table");
    await browser.shows("current-hp", 38);
    await browser.press("Hit points");
  },
  async dice(browser) {
    await browser.press("Dice");
    await browser.fill("formula", "100d1000");
    await expect.poll(async () => Number(await browser.valueOf("mean"))).toBeCloseTo(50050, 5);
    await browser.fill("formula", `3d1+2${ENTER}`);
    await browser.shows("total", 5);
    await browser.fill("formula", `4d6kh3${ENTER}`);
    await browser.fill("target", "18");
    await expect.poll(async () => Number(await browser.valueOf("chance"))).toBeCloseTo(21 / 1296, 12);
  },
  async monster(browser) {
    await browser.press("Monsters");
    // Through the real clipboard, from a field that stands in for another site.
    const book = '<textarea data-testid="book">Goblin\nArmor Class 15\nHit Points 7 (2d6)</textarea>';
    await browser.run((book) => document.body.insertAdjacentHTML("beforeend", book), book);
    for (const keys of [SELECT_ALL, COPY]) await browser.type("book", keys);
    await browser.run(() => document.querySelector("body > textarea").remove());
    await browser.fill("hd", "troll");
    await browser.type("hd", PASTE);
    await browser.shows("monster-name", "Goblin");
    await browser.shows("ac", 15);
    await browser.fill("group", "6");
    await browser.shows("average", 7);
  },
  async table(browser) {
    await browser.tap("to-table");
    await browser.fill("amount", `4${ENTER}`);
    await browser.shows("current-hp", 3);
    await browser.reload();
    await browser.shows("current-hp", 3);
    await browser.tap("undo");
    await browser.shows("current-hp", 7);
    await browser.tap("more");
    await browser.press("Backup");
    await browser.chooseFile("restore", resolve("tests/samples/backup-v1.json"));
    await browser.shows("current-hp", 34);
  },
  async import(browser) {
    await browser.press("Hit points");
    await readSheet(browser);
  },
};

const PLACES = {
  async offline(browser, site) {
    await browser.shows("offline-ready", true);
    await site.stop();
    await browser.open(`${site.url}?offline${FIGHTER}`);
    await browser.shows("max-hp", 44);
    await readSheet(browser);
  },
  async file(browser) {
    await browser.open(`${pathToFileURL(resolve(DIST, "hitdice.html"))}#/hp?class=wizard:3&con=16`);
    await browser.shows("max-hp", 23);
    await readSheet(browser);
  },
  async embed(browser) {
    const site = await serve(DIST);
    const wiki = await serve({ "index.html": `<div data-hitdice="${FIGHTER}"></div><script src="${site.url}embed.js"></script>` });
    await browser.open(wiki.url);
    await browser.enterFrame();
    await browser.shows("max-hp", 44);
    await browser.tap("level");
    await browser.fill("level", "6");
    await browser.shows("max-hp", 52);
    await expect.poll(() => browser.run(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThan(3);
    await Promise.all([site.stop(), wiki.stop()]);
  },
};

mkdirSync(PICTURES, { recursive: true });
for (const [engine, [driver, capabilities]] of Object.entries(ENGINES)) {
  const [browser, site] = await Promise.all([drive(driver, capabilities), serve(DIST)]);
  try {
    await browser.resize(500, 1000);
    for (const [name, flow] of Object.entries({ ...PAGES, ...PLACES })) {
      await flow(browser, site);
      // WebKit's picture leaves out whatever is being animated, and what lies over that.
      await expect.poll(() => browser.run(() => document.getAnimations().filter((one) => one.playState === "running").length)).toBe(0);
      if (name in PAGES) writeFileSync(`${PICTURES}/${engine}-${name}.png`, await browser.screenshot());
      expect(await browser.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      console.log(`${engine} ${browser.version}: ${name} works`);
    }
  } finally {
    await browser.close();
  }
}
