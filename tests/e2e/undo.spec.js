import { MULTICLASS, deleteButtons, expect, panel, press, saveRolls, shows, test, undoMessage, unfold } from "./support/test.js";

test("Undo brings back a removed class", async ({ page, site }) => {
  await page.goto(site.url + MULTICLASS);
  await press(page, "Remove class 2");
  await shows(page, "max-hp", 44);
  await undoMessage(page);
  await shows(page, "max-hp", 56);
});

test("Undo brings a deleted roll back to its place", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await saveRolls(page, ["Axe", "Bow", "Club"]);
  const rolls = panel(page, "Saved rolls").getByRole("listitem");
  await expect(rolls).toHaveCount(3);
  const before = await rolls.allTextContents();
  await deleteButtons(page).nth(1).click();
  await expect(rolls).toHaveCount(2);
  await undoMessage(page);
  await expect(rolls).toHaveText(before);
});

test("Undo brings back the history", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await page.getByTestId("roll").click();
  await unfold(page, "History");
  const rolls = panel(page, "History").getByRole("listitem");
  await press(page, "Clear the history");
  await expect(rolls).toHaveCount(0);
  await undoMessage(page);
  await expect(rolls).toHaveText([/4d1/]);
});
