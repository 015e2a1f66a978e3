import { FIGHTER, expect, shows, tap, test, undoMessage } from "./support/test.js";

test("each question opens and closes with its button", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  for (const question of ["sheet", "odds", "compare", "fragility"]) {
    for (const isAsked of [true, false]) {
      await tap(page, `ask-${question}`);
      await expect(page.getByTestId(`ask-${question}`)).toHaveAttribute("aria-pressed", String(isAsked));
      await expect(page.locator("[data-answers] > h2")).toHaveCount(Number(isAsked));
    }
  }
});

test("a cause is named, applied with a tap, and taken back", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&with=tough&sheet=44`);
  await page.getByTestId("sheet-cause").filter({ hasText: "Tough was left out" }).getByRole("button").click();
  await shows(page, "sheet-verdict", "exact");
  await undoMessage(page);
  await shows(page, "max-hp", 54);
});

test("levelling up takes a typed roll and a rise in Constitution", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  await tap(page, "level-up");
  await page.getByTestId("level-up-rise").selectOption("2");
  await page.getByTestId("level-up-roll").fill("9");
  await page.keyboard.press("Enter");
  await expect(page.locator(".message-line")).toContainText("+12 for the level (rolled 9), +5 for the earlier levels");
  await shows(page, "max-hp", 61);
});
