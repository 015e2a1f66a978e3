// Prints the tables of docs/performance.md. Run by scripts/bench. Usage: node bench/run.js [PYTHON XDY]
// HITDICE_DIST picks the build. With HITDICE_ROWS, only the pages whose names contain it are timed.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../tests/e2e/support/host.js";
import { followLink, openOutlook, pressKey, slowDown, watchMemory } from "./app.js";
import { icepool, icepoolRounds, icepoolThreats, xdy } from "./rivals.js";

/** @type {[ours: string, target: number, inIcepool: string, inXdy: string][]} */
const FORMULAS = [
  ["2d6+3", 11, "2 @ d(6) + 3", "2D6 + 3"],
  ["4d6kh3", 15, "d(6).highest(4, 3)", "4D6 drop lowest"],
  ["20d12", 140, "20 @ d(12)", "20D12"],
  ["60d100", 3100, "60 @ d(100)", "60D100"],
  ["100d1000", 51000, "", "100D1000"],
  ["100d20kh50", 780, "d(20).highest(100, 50)", "100D20 drop lowest 50"],
];
/** Each one's hit points and armour class. */
const HEROES = [[240, 20], [220, 19], [200, 18], [180, 17], [160, 16], [140, 18], [120, 15], [100, 21]];
/** Each with the attacks of its turn: how many, the bonus, and the dice, their sides, what is added, and any further dice. */
const KINDS = [
  ["troll", [[1, 7, 1, 6, 4], [2, 7, 2, 6, 4]]],
  ["ogre", [[1, 6, 2, 8, 4]]],
  ["owlbear", [[1, 7, 1, 10, 5], [1, 7, 2, 8, 5]]],
  ["goblin", [[1, 4, 1, 6, 2]]],
  ["hell-hound", [[1, 5, 1, 8, 3, 2, 6]]],
];
const START = "#/dice?f=1d4&target=2";
const CROWDED = "#/hp?class=fighter:10,wizard:5,rogue:5&con=1&with=tough&sheet=150&open=odds,levels";

const [python, xdyProgram] = process.argv.slice(2);
const only = process.env.HITDICE_ROWS ?? "";
const site = await serve(process.env.HITDICE_DIST ?? "dist");
const browser = await chromium.launch(launchOptions);

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
/** @param {number} number */
const short = (number) => (number < 100 ? number.toPrecision(2) : number.toFixed(0));
/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const newTab = () => browser.newPage({ viewport: { width: 360, height: 740 }, locale: "en", serviceWorkers: "block" });

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} link
 */
async function open(page, link) {
  await page.goto(site.url + link);
  await page.locator(".page").waitFor();
  // Opening a tab keeps the browser busy for a while.
  await page.waitForTimeout(1000);
}

/**
 * Times a rival, whose answer must be ours.
 * @param {import("./rivals.js").Rival} rival
 * @param {string} formula
 * @param {number} target
 * @param {{ ms: number, chance: number }} ours
 */
function beside(rival, formula, target, ours) {
  if (!python || !formula) return "not run";
  const runs = [rival(formula, target)];
  while (runs.length < 3 && runs[0].ms < 20_000) runs.push(rival(formula, target));
  if (!(Math.abs(runs[0].chance - ours.chance) < 1e-9)) throw new Error(`${formula}: ${runs[0].chance}, we say ${ours.chance}`);
  const ms = median(runs.map((run) => run.ms));
  return `${short(ms)} (${short(ms / ours.ms)}×)`;
}

/**
 * @param {string} start the link to come from
 * @param {string} link
 * @param {string} [result] the test id of the figure, if it is not the target's chance
 */
async function timeLink(start, link, result) {
  const runs = [];
  while (runs.length < 7) {
    const page = await newTab();
    await open(page, start);
    runs.push(await followLink(page, link, result));
    await page.close();
  }
  return { ms: median(runs.map((run) => run.ms)), chance: runs[0].chance };
}

async function odds() {
  row("Formula", "Hit Dice", "icepool", "xdy");
  for (const [formula, target, inIcepool, inXdy] of FORMULAS) {
    const ours = await timeLink(START, `#/dice?f=${formula}&target=${target}`);
    row(formula, short(ours.ms), beside(icepool(python), inIcepool, target, ours), beside(xdy(xdyProgram), inXdy, target, ours));
  }
  const ours = await timeLink(`${START}&attack=0`, "#/dice?f=2d6+4&attack=7&ac=16&attacks=2&hp=500", "rounds");
  row("2d6+4 twice a round, against 500 hit points", short(ours.ms), beside(icepoolRounds(python), "2 @ d(6)", 500, ours), "not run");
}

/**
 * @param {string} name
 * @param {import("@playwright/test").Page} page
 * @param {(turn: number) => Promise<number[]>} press
 */
async function keys(name, page, press) {
  const cells = [];
  for (const rate of [1, 4]) {
    await slowDown(page, rate);
    /** @type {number[][]} */
    const times = [];
    while (times.length < 30) {
      await page.waitForTimeout(100);
      times.push(await press(times.length));
    }
    cells.push([0, 1].map((end) => short(median(times.map((time) => time[end])))).join(" / "));
  }
  row(name, ...cells);
  await page.close();
}

/**
 * Types a digit at the end of a field and takes it back, in turn.
 * @param {string} name
 * @param {string} link
 * @param {string} field
 * @param {string} result
 */
async function typing(name, link, field, result) {
  if (!name.includes(only)) return;
  const page = await newTab();
  await open(page, link);
  await page.getByTestId(field).press("End");
  await keys(name, page, (turn) => pressKey(page, turn % 2 ? "Backspace" : "2", result));
}

/**
 * Up to 200 creatures are the group Front, and the others Rear.
 * @param {import("@playwright/test").Page} page
 * @param {number} count
 */
async function fillTable(page, count) {
  for (const [group, size] of Object.entries({ Front: Math.min(count, 200), Rear: count - 200 })) {
    if (size <= 0) continue;
    const kinds = Array.from({ length: Math.ceil(size / 50) }, (_, at) => `tarrasque:${Math.min(size - at * 50, 50)}`);
    await open(page, `#/table?group=${group}&add=${kinds}`);
    await page.getByTestId("accept").click();
  }
  await page.getByTestId("creature").nth(count - 1).waitFor();
}

/**
 * @param {string} name
 * @param {number} count how many creatures are at the table
 * @param {"one" | "all"} targets one creature, or all of the first 200
 */
async function hitting(name, count, targets) {
  if (!name.includes(only)) return;
  const page = await newTab();
  await fillTable(page, count);
  await page.getByTestId("creature").first().click();
  if (targets === "all") {
    await page.getByTestId("several").click();
    await page.getByTestId("select-group").first().click();
  }
  const hit = () => page.getByTestId("amount").fill("1").then(() => pressKey(page, "Enter", "current-hp"));
  // The log holds 100 entries.
  for (let entries = 0; entries < 100; entries += 1) await hit();
  await keys(name, page, hit);
}

/** Eight characters against thirty monsters of five kinds, from the tap that opens the group to its odds. */
async function outlook() {
  const name = "A group's outlook, 8 characters against 30 monsters";
  if (!name.includes(only)) return;
  const party = HEROES.map(([hp, ac], at) => ["name=P" + at, "class=barbarian:20", "con=20", `hp=${hp}`, `ac=${ac}`, "saves=3,2,5,0,1,0"].map((pair) => `${at + 1}-${pair}`).join("&"));
  const page = await newTab();
  await open(page, `#/table?${party.join("&")}&add=${KINDS.map(([id]) => `${id}:6`)}`);
  await page.getByTestId("accept").click();
  const cells = [];
  let ours = { ms: 0, chance: 0 };
  for (const rate of [4, 1]) {
    await slowDown(page, rate);
    const runs = [];
    while (runs.length < 7) {
      await page.waitForTimeout(500);
      runs.push(await openOutlook(page));
      await page.keyboard.press("Escape");
    }
    ours = { ms: median(runs.map((run) => run.ms)), chance: runs[0].chance };
    cells.unshift(`${short(ours.ms)} / ${short(median(runs.map((run) => run.drawn)))}`);
  }
  row(name, ...cells);
  console.log(`The same threats in icepool: ${beside(icepoolThreats(python), JSON.stringify([HEROES, KINDS]), 6, ours)}`);
  await page.close();
}

/** What the browser itself takes. */
async function barePage() {
  const page = await newTab();
  const copy = "const copy = this.nextSibling; copy.textContent = copy.dataset.value = this.value";
  await page.setContent(`<input oninput="${copy}"><p data-testid="copy">`);
  await page.locator("input").focus();
  await keys("A bare field, for scale", page, () => pressKey(page, "2", "copy"));
}

/** The dearest formulas that still get their odds. */
async function heavyFormula() {
  await typing("Dice, 100d1000 and a bonus", "#/dice?f=100d1000+1", "formula", "mean");
  await typing("Dice, a product of huge dice", "#/dice?f=d1000*d999+1", "formula", "mean");
  await typing("Dice, d1000*d999+d1000", "#/dice?f=d1000*d999+d1000+1", "formula", "mean");
}

async function memory() {
  const page = await newTab();
  const bytes = await watchMemory(page);
  await open(page, START);
  const before = await bytes();
  await followLink(page, "#/dice?f=100d1000&target=51000");
  console.log(`wasm memory: ${short(before / 1e6)} MB at the start, ${short((await bytes()) / 1e6)} MB after 100d1000`);
}

/**
 * Goes between the table and the dice, which must leave nothing behind.
 * @param {number} count how many creatures are at the table
 */
async function trips(count) {
  const name = `Trips to the dice and back, ${count} creatures`;
  if (!name.includes(only)) return;
  const page = await newTab();
  const bytes = await watchMemory(page);
  await fillTable(page, count);
  /** @param {number} times */
  const travel = async (times) => {
    for (let trip = 0; trip < times; trip += 1) {
      for (const tab of ["dice", "table"]) {
        await page.locator(`nav a[href^="#/${tab}"]`).dispatchEvent("click");
        await page.locator(`.page.${tab}`).waitFor();
      }
    }
    return bytes();
  };
  const [early, late] = [await travel(10), await travel(290)];
  console.log(`${name}: wasm memory is ${early} bytes after 10, and ${late} after 300`);
  await page.close();
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Chromium ${browser.version()}. Times in ms.\n`);
if (!only) await odds();
console.log();
row("Page", "Full speed", "CPU 4 times slower");
await typing("Hit points", "#/hp?class=fighter:1&con=14", "level", "max-hp");
await typing("Hit points, level 20 in three classes, with the check and the odds", CROWDED, "con", "max-hp");
await typing("Dice", "#/dice?f=8d1", "formula", "mean");
await typing("Monsters", "#/monster?hd=7d10+2", "hd", "average");
await hitting("Table, 6 creatures", 6, "one");
await hitting("Table, 200 creatures", 200, "one");
await hitting("Table, 200 creatures, all hit at once", 200, "all");
await hitting("Table, 500 creatures and a full log, a hit on one", 500, "one");
await hitting("Table, 500 creatures and a full log, a hit on 200", 500, "all");
await outlook();
await heavyFormula();
await barePage();
console.log();
if (!only) await memory();
await trips(6);
await trips(200);
await browser.close();
await site.stop();
