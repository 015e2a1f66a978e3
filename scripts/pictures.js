// Redraws the app's icons and its preview picture from public/icon.svg, and the README's screenshots from dist/. Run by scripts/pictures.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/e2e/support/host.js";

const browser = await chromium.launch(launchOptions);
const icon = readFileSync("public/icon.svg", "utf8");
// Launchers crop these to a shape of their own, so the colour runs to the edges and the drawing keeps to the middle.
const fullBleed = icon.replace('viewBox="0 0 64 64"', 'viewBox="-4 -4 72 72" style="background:#a3222f"');

/** @type {[name: string, size: number, svg: string][]} */
const icons = [
  ["icon-192", 192, icon],
  ["icon-512", 512, icon],
  ["icon-maskable", 512, fullBleed],
  ["apple-touch-icon", 180, fullBleed],
];
for (const [name, size, svg] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}

const preview = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await preview.setContent(`
  <body style="margin:0;height:630px;display:flex;gap:64px;align-items:center;justify-content:center;background:#f5f0e8">
  <div style="width:300px">${icon}</div>
  <div style="font:bold 96px/1.2 serif;color:#272019">Кость хитов<br><span style="color:#675d51">Hit Dice</span>
    <div style="margin-top:24px;font:44px sans-serif;color:#a3222f">(10 + 2) + 4 × (6 + 2) = <b>44</b></div></div>`);
await preview.screenshot({ path: "public/icons/preview.png" });

const site = await serve("dist");
const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, locale: "en", hasTouch: true, isMobile: true };
const page = await browser.newPage({ ...phone, serviceWorkers: "block" });
await page.goto(site.url);
await page.getByTestId("max-hp").waitFor();
await page.screenshot({ path: "docs/calculator.png" });

/** @param {string} offer */
async function seat(offer) {
  await page.goto(`${site.url}#/table?${offer}`);
  await page.getByTestId("accept").click();
  await page.getByTestId("accept").waitFor({ state: "hidden" });
}

await seat("1-name=Thorin&1-class=fighter:5&1-con=14&1-ac=18&1-hp=39&1-order=14");
await page.getByTestId("amount").fill("12");
await page.getByTestId("amount").blur();
await page.screenshot({ path: "docs/table.png" });

await page.getByTestId("amount").fill("");
await page.emulateMedia({ colorScheme: "dark" });
const fighters = [
  "name=Troll&max=84&hp=52&ac=15&order=15&actions=5e/troll",
  "name=Lia&class=rogue:5&ac=15&order=18&effect1-name=Bless",
  "name=Goblin 1&max=7&ac=15&order=12",
  "name=Goblin 2&max=7&hp=2&ac=15&order=12&effect1-id=prone",
  "name=Goblin 3&max=7&hp=0&order=12",
  "name=Mira&class=wizard:5&hp=0&failures=2&order=9",
  "name=Thorin&class=fighter:5&con=14&ac=18&hp=21",
];
await seat(`round=3&turn=1&${fighters.map((keys, at) => keys.replace(/(^|&)/g, `$&${at + 1}-`)).join("&")}`);
await page.locator("[data-testid=creature][data-value=Thorin]").click();
await page.screenshot({ path: "docs/fight.png" });
await site.stop();
await browser.close();
