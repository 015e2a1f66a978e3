// Run by scripts/try-mediawiki. It pastes into the wiki exactly what the Share panel gives.
import { execFileSync } from "node:child_process";
import { chromium, expect } from "@playwright/test";
import { launchOptions, serve } from "../e2e/support/host.js";
import { pieces, share } from "../e2e/support/share.js";
import { DIST, FIGHTER, shows } from "../e2e/support/test.js";

const [wiki, installation] = process.argv.slice(2);
const site = await serve(DIST);
const save = (title, input) => execFileSync("php", [`${installation}/maintenance/edit.php`, "--user", "Admin", title], { input });

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1180, height: 800 }, locale: "en" });

/** What goes into Common.js, and what into the article. */
async function toPaste(link, size) {
  await page.goto("about:blank");
  await page.goto(site.url + link);
  await share(page, "MediaWiki", "Calculator");
  await page.getByRole("radio", { name: size }).check();
  return pieces(page);
}

const [script, wikitext] = await toPaste(FIGHTER, "Whole");
const [, trap] = await toPaste("#/dice?f=4d10", "In a sentence");
const [, guard] = await toPaste("#/monster?hd=ogre", "The answer");
save("MediaWiki:Common.js", script);
save("Бранд", wikitext);
save("Склеп", `Ловушка у входа наносит ${trap} урона. За ней ждёт огр.\n\n${guard}`);
await page.goto(`${wiki}index.php?title=Бранд`);
const frame = page.frameLocator("[data-hitdice] iframe");
await shows(frame, "max-hp", 44);
await expect(frame.getByText("Максимум хитов")).toBeVisible();
await frame.getByTestId("level").fill("6");
await shows(frame, "max-hp", 52);

await page.goto(`${wiki}index.php?title=Склеп`);
await shows(frame, "average", 59);
await page.getByRole("button", { name: "4d10" }).click();
await expect(page.getByTestId("total")).toHaveAttribute("data-value", /^\d+$/);
await page.screenshot({ path: "docs/mediawiki.png", clip: { x: 0, y: 0, width: 1180, height: 400 } });

await page.goto(`${site.url}#/hp?class=fighter:2,wizard:1&con=8&with=tough`);
await share(page, "MediaWiki", "Table");
await expect(page.getByLabel("What to paste")).toHaveValue(/wikitable/);
save("Таблица", await page.getByLabel("What to paste").inputValue());
await page.goto(`${wiki}index.php?title=Таблица`);
await expect(page.locator(".wikitable tr").last().locator("td")).toHaveText(["Wizard", "3", "4", "−1", "+2", "+5", "23"]);
await page.getByRole("link", { name: "Hit Dice" }).click();
await shows(page, "max-hp", 23);

console.log("The frame, the card, the button and the wikitext table all work in MediaWiki.");
await browser.close();
await site.stop();
