// The calculator knows whom it shows.
import { stored } from "./support/storage.js";
import { FIGHTER, bring, entry, expect, hasPoints, levelUp, newTab, shows, tap, test, turnTo, undoMessage } from "./support/test.js";

const THORIN = `${FIGHTER}&name=Thorin`;
const isSaved = (page) => expect(page.getByTestId("subject")).toContainText("All is saved");

async function editConstitutionAndLevelUpAtTheTable(page, site) {
  await bring(page, site, THORIN);
  await turnTo(page, "Hit points");
  await page.getByTestId("con").fill("16");
  await turnTo(page, "Table");
  await tap(page, "level-up");
  await page.getByTestId("level-up-roll").fill("9");
  await tap(page, "level-up-confirm");
  await hasPoints(page, ["55/55"]);
  await turnTo(page, "Hit points");
  await tap(page, "save");
  await expect(page.getByRole("dialog")).toContainText(/roll 9.*Con 14\s→\s16/s);
}

test("after Save as new, Save changes the new one", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await turnTo(page, "Hit points");
  await page.getByTestId("name").fill("Boris");
  await tap(page, "to-table");
  await turnTo(page, "Hit points");
  await shows(page, "subject", "Boris");
  await levelUp(page);
  await tap(page, "save");
  await isSaved(page);
  await turnTo(page, "Table");
  await hasPoints(page, ["44/44", "52/52"]);
});

test("Back and a restart show the level that was taken at the table", async ({ page, context, site }) => {
  await bring(page, site, THORIN);
  await levelUp(page);
  await hasPoints(page, ["52/52"]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await stored(page);
  await page.goBack();
  await shows(page, "max-hp", 52);
  await isSaved(page);
  const later = await newTab(context, `${site.url}#/hp`);
  await shows(later, "max-hp", 52);
  await isSaved(later);
});

for (const [choice, maximum] of [["keep-both", 61], ["keep-ours", 49], ["keep-theirs", 55]]) {
  test(`where both have changed, Save says what differs: ${choice}`, async ({ page, site }) => {
    await editConstitutionAndLevelUpAtTheTable(page, site);
    await tap(page, choice);
    await shows(page, "max-hp", maximum);
    await isSaved(page);
    await undoMessage(page);
    await expect(page.getByTestId("con")).toHaveValue("16");
    await turnTo(page, "Table");
    await hasPoints(page, ["55/55"]);
  });
}

test("a roll that is typed over comes back with Undo", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp?class=fighter:2&con=10&rolls=9`);
  await page.getByTestId("level-roll").selectText();
  await page.keyboard.type("1");
  await shows(page, "max-hp", 11);
  await undoMessage(page);
  await shows(page, "max-hp", 19);
});

test("a swapped character is still itself", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await turnTo(page, "Hit points");
  await tap(page, "ask-compare");
  await page.getByRole("button", { name: "Add a second build" }).click();
  await tap(page, "swap");
  await page.getByTestId("class").selectOption("wizard");
  await page.reload();
  await tap(page, "characters");
  await expect(entry(page, "recent", 44)).toContainText("Thorin");
  await page.keyboard.press("Escape");
  await tap(page, "swap-back");
  await isSaved(page);
});

test("a shared link leaves out whom the calculator shows", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await turnTo(page, "Hit points");
  await tap(page, "menu");
  await page.locator("summary", { hasText: "Share and embed" }).click();
  await shows(page, "share-link", `${site.url}#/hp?name=Thorin&class=fighter:5&con=14`);
});

test("a name that is too long is explained at its field, and a bad roll previews no gain", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  await tap(page, "level-up");
  await page.getByTestId("level-up-roll").fill("11");
  await expect(page.getByRole("dialog")).not.toContainText("for the level");
  await page.keyboard.press("Escape");
  await page.getByTestId("name").fill("a".repeat(61));
  await expect(page.getByRole("alert").getByText("at most 60").last()).toBeInViewport();
});
