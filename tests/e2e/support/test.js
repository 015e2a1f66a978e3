import { test as base, expect } from "@playwright/test";
import { serve } from "./host.js";

export const DIST = process.env.HITDICE_DIST ?? "dist";
export const FIGHTER = "#/hp?class=fighter:5&con=14";
export const MULTICLASS = "#/hp?class=fighter:5,wizard:2&con=14";
/** Their maxima are 44, 27, 38, 33 and 55. */
export const PARTY = [["Thorin", "fighter", 14], ["Mira", "wizard", 12], ["Odo", "cleric", 14], ["Pip", "rogue", 12], ["Brann", "barbarian", 16]]
  .map(([name, kind, con], at) => `${at + 1}-name=${name}&${at + 1}-class=${kind}:5&${at + 1}-con=${con}`)
  .join("&");
export const SECOND_RELEASE = "target/second-release";
export const PUBLIC_URL = "https://dice.example/hp/";

/** Every test also fails on an uncaught error, a breach of the security policy or a request that leaves the machine. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const hosts = [];
    await use(async (source) => hosts[hosts.push(await serve(source)) - 1]);
    await Promise.all(hosts.map((host) => host.stop()));
  },
  site: async ({ host }, use) => use(await host(DIST)),
});

/** Where the table has no room for these, they are in its menu. */
const IN_TABLE_MENU = ["open-add", "order", "rest", "level-up", "share-table", "table"];

export async function control(page, id) {
  const found = page.getByTestId(id);
  if (IN_TABLE_MENU.includes(id)) {
    await found.waitFor({ state: "attached" });
    if (!(await found.isVisible())) await page.getByTestId("more").click();
  }
  return found;
}

export const shows = (page, id, value) => expect(page.getByTestId(id)).toHaveAttribute("data-value", String(value));
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tap = async (page, id) => (await control(page, id)).click();
export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();
export const panel = (page, title) => page.locator("details", { has: page.locator("summary", { hasText: title }) });
export const turnTo = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const undoMessage = (page) => press(page.locator(".message-line"), "Undo");

/** The app saves, and moves the focus, just after the next paint. */
export const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The page on show has its later part too. */
export async function loaded(page) {
  await page.locator(".page").waitFor({ state: "attached" });
  await page.locator("main .awaited").first().waitFor({ state: "detached" });
}

export async function unfoldInMenu(page, title) {
  await tap(page, "menu");
  await unfold(page, title);
}

export async function unfoldAtTable(page, title) {
  await tap(page, "more");
  const fold = panel(page, title);
  if ((await fold.getAttribute("open")) === null) await unfold(page, title);
}

export async function selectGroup(page, name) {
  await tap(page, "several");
  await page.getByTestId("select-group").filter({ hasText: name }).click();
}

export async function undoInMenu(page) {
  await tap(page, "menu");
  await tap(page, "menu-undo");
}

export async function levelUp(page) {
  await tap(page, "level-up");
  await tap(page, "level-up-confirm");
}

export async function inDetails(page, id) {
  await tap(page, "details");
  await tap(page, id);
}

/** Saves the link's character, which opens the table. */
export async function bring(page, site, link = FIGHTER) {
  await page.goto(site.url + link);
  await tap(page, "to-table");
  await page.getByTestId("current-hp").waitFor();
  await painted(page);
}

export async function apply(page, effect, amount) {
  await page.getByTestId("amount").fill(amount);
  await tap(page, effect);
  await painted(page);
}

/** Of the things with that test id, the one with that value. */
export const entry = (page, id, value) => page.locator(`[data-testid="${id}"][data-value="${value}"]`);

export const row = (page, name) => entry(page, "creature", name);

/** Each row's, as `34/44`, or those of someone who is alone. */
export const hasPoints = (page, points) =>
  expect
    .poll(async () => (await page.locator(".roster .figures, .alone .points").allTextContents()).map((text) => text.match(/[−\d,]+\/[\d,]+/)?.[0]))
    .toEqual(points);

/** Accepts what a table's link offers. */
export async function seat(page, site, offer) {
  await page.goto(`${site.url}#/table?${offer}`);
  await tap(page, "accept");
  await expect(page).not.toHaveURL(/add=|1-name=/);
  await painted(page);
}

/** Types into Add, which an empty table shows in place and any other in a sheet. */
export async function typeNewcomer(page, text) {
  await page.getByTestId("more").waitFor();
  if (!(await page.getByTestId("newcomer").isVisible())) await tap(page, "open-add");
  await page.getByTestId("newcomer").fill(text);
}

export async function add(page, text) {
  await typeNewcomer(page, text);
  await tap(page, "add");
  await expect(page.getByTestId("newcomer")).toBeHidden();
}

export async function addCampaign(page, name) {
  await unfoldAtTable(page, "Campaigns");
  await page.getByTestId("table-name").fill(name);
  await tap(page, "add-table");
  await hasPoints(page, []);
}

export async function newTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

/** Through the real clipboard. */
export async function paste(page, field, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await field.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function saveRolls(page, names) {
  await unfold(page, "Saved rolls");
  for (const name of names) {
    await page.getByTestId("roll-name").fill(name);
    await press(page, "Save");
  }
}

export const deleteButtons = (page) => page.getByRole("button", { name: /^Delete/ });
export { expect };
