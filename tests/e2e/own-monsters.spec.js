import { stored } from "./support/storage.js";
import { add, entry, expect, hasPoints, press, shows, tap, test, turnTo, typeNewcomer, undoMessage, unfold } from "./support/test.js";

const [FIRST, SECOND] = ["Bogling\nHit Points 9 (2d8)", "Bogling\nHit Points 45 (6d8+18)"];

async function typeMonster(page, block) {
  await turnTo(page, "Monsters");
  await page.getByTestId("hd").fill(block);
}

async function keeps(page, lines) {
  await turnTo(page, "Monsters");
  const list = page.locator("details", { hasText: "Your monsters" });
  if (lines.length && !(await list.evaluate((panel) => panel.open))) await unfold(page, "Your monsters");
  await expect(page.getByTestId("own-monster")).toHaveText(lines);
}

test.beforeEach(async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await typeMonster(page, FIRST);
  await expect(page.getByTestId("replace-monster")).toBeHidden();
  await tap(page, "to-table");
  await hasPoints(page, ["9/9"]);
});

test("a second Bogling goes to the table, and leaves the first as it is", async ({ page }) => {
  await typeMonster(page, SECOND);
  await expect(page.getByText("otherwise yours stays: 9 (2d8)")).toBeVisible();
  await tap(page, "to-table");
  await hasPoints(page, ["9/9", "45/45"]);
  await add(page, "Bogling");
  await hasPoints(page, ["9/9", "45/45", "9/9"]);
  await keeps(page, [/Bogling.*2d8/]);
});

test("one is replaced on purpose, and Undo brings the first back", async ({ page }) => {
  await typeMonster(page, SECOND);
  await page.getByTestId("replace-monster").check();
  await tap(page, "to-table");
  await stored(page);
  await page.reload();
  await keeps(page, [/Bogling.*6d8/]);
  await turnTo(page, "Table");
  await tap(page, "undo");
  await hasPoints(page, ["9/9"]);
  await tap(page, "undo");
  await keeps(page, [/Bogling.*2d8/]);
});

test("Add replaces one only on purpose too", async ({ page }) => {
  await add(page, "Bogling 45 (6d8+18)");
  await keeps(page, [/Bogling.*2d8/]);
  await turnTo(page, "Table");
  await typeNewcomer(page, "Bogling 45 (6d8+18)");
  await page.getByTestId("replace-monster").check();
  await tap(page, "add");
  await keeps(page, [/Bogling.*6d8/]);
});

test("the list opens a monster and deletes it, with Undo", async ({ page }) => {
  await typeMonster(page, "Mire Rat\nHit Points 7 (2d6)");
  await tap(page, "to-table");
  await keeps(page, [/Mire Rat/, /Bogling/]);
  await entry(page, "own-monster", "Bogling").getByRole("button").first().click();
  await shows(page, "average", 9);
  await press(page, "Delete: Bogling");
  await keeps(page, [/Mire Rat/]);
  await undoMessage(page);
  await keeps(page, [/Mire Rat/, /Bogling/]);
});

test("Undo takes a new monster off the table, and then off the list", async ({ page }) => {
  await tap(page, "undo");
  await hasPoints(page, []);
  await keeps(page, [/Bogling/]);
  await turnTo(page, "Table");
  await tap(page, "undo");
  await keeps(page, []);
});
