import { FIGHTER, expect, press, shows, test } from "./support/test.js";

test("a cause is named, applied with a tap, and taken back", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&with=tough&sheet=44`);
  await page.getByTestId("sheet-cause").filter({ hasText: "Tough was left out" }).getByRole("button").click();
  await shows(page, "sheet-verdict", "exact");
  await press(page, "Undo");
  await shows(page, "max-hp", 54);
});

test("levelling up takes a typed roll and a rise in Constitution", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  await press(page, "Level up");
  await page.getByLabel("by 2").check();
  await page.getByLabel("Or what you rolled").fill("9");
  await page.keyboard.press("Enter");
  await expect(page.getByText("+12 for the level (rolled 9), +5 because Constitution rose")).toBeVisible();
  await shows(page, "max-hp", 61);
});
