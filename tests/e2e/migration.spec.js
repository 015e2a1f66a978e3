import { readFileSync } from "node:fs";
import { allowWrites, besideTheApp, documents, limitRoom, oldText, setOldText, stored } from "./support/storage.js";
import { apply, expect, panel, press, row, shows, tap, test, turnTo, unfold, unfoldAtTable } from "./support/test.js";

const MARKER = '{"app":"hitdice","version":3,"movedTo":"IndexedDB"}';
const sample = (format) => readFileSync(`tests/samples/stored-v${format}.json`, "utf8");
const pastRolls = (page) => panel(page, "History").getByRole("listitem");

async function openWith(page, site, text) {
  await besideTheApp(page, site);
  await setOldText(page, text);
  await page.goto(`${site.url}#/table`);
}

for (const [format, name, points] of [[1, "Монстр 3", 3], [2, "Торин", 41]]) {
  const text = sample(format);
  const { creatures, journal } = JSON.parse(text);

  test(`format ${format} moves to the database with its log, and leaves a marker`, async ({ page, site }) => {
    await openWith(page, site, text);
    await expect.poll(() => oldText(page)).toBe(MARKER);
    expect(Object.keys(await documents(page))).toEqual(["library"]);
    const library = JSON.parse(await stored(page));
    expect(library.version).toBe(3);
    expect(library.campaigns[0].creatures.map((one) => one.name)).toEqual(creatures.map((one) => one.name));
    await page.reload();
    await row(page, name).click();
    await shows(page, "current-hp", points);
    await unfoldAtTable(page, "Log");
    await expect(page.locator(".log li")).toHaveCount(journal.length);
    await press(page, "Close");
    await tap(page, "undo");
    await unfoldAtTable(page, "Log");
    await expect(page.locator(".log li")).toHaveCount(journal.length - 1);
  });

  test(`format ${format} stays where it is until the database has taken it`, async ({ page, site }) => {
    await page.addInitScript(limitRoom, 0);
    await openWith(page, site, text);
    await expect(page.getByText("storage is full or blocked")).toBeVisible();
    await row(page, name).click();
    await apply(page, "heal", "1");
    await shows(page, "current-hp", points + 1);
    expect(await stored(page)).toBeNull();
    expect(await oldText(page)).toBe(text);

    await allowWrites(page);
    await apply(page, "heal", "1");
    await expect.poll(() => oldText(page)).toBe(MARKER);
    await page.reload();
    await shows(page, "current-hp", points + 2);
    await unfoldAtTable(page, "Log");
    await expect(page.locator(".log li")).toHaveCount(journal.length + 2);
  });
}

test("the dice history moves to a key of its own, once", async ({ page, site }) => {
  await openWith(page, site, sample(1));
  await expect.poll(() => oldText(page)).toBe(MARKER);
  await page.reload();
  await turnTo(page, "Dice");
  await unfold(page, "History");
  await expect(pastRolls(page)).toHaveText([/4d6kh3/, /8к6/]);
  expect(await page.evaluate(() => localStorage.getItem("hitdice.history"))).toContain("4d6kh3");
  const library = await stored(page);
  expect(library).not.toContain("4d6kh3");
  expect(library).toContain("Огненный шар");
  await tap(page, "roll");
  await expect(pastRolls(page)).toHaveCount(3);
  expect(await stored(page)).toBe(library);
});

test("what an older release writes after the move is set aside, and replaces nothing", async ({ page, site }) => {
  await openWith(page, site, sample(2));
  await expect.poll(() => oldText(page)).toBe(MARKER);
  const library = await stored(page);
  await openWith(page, site, sample(1));
  await expect.poll(() => oldText(page)).toBe(MARKER);
  expect(Object.values(await documents(page))).toEqual([library, sample(1)]);
  await expect(row(page, "Торин")).toBeVisible();
});
