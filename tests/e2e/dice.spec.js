import { bring, expect, press, shows, tap, test, turnTo, unfold } from "./support/test.js";

const rolledDice = (page) => page.getByTestId("die").allTextContents();

test("two page loads roll differently", async ({ page, site }) => {
  const rolls = [];
  for (const visit of ["?first", "?second"]) {
    await page.goto(`${site.url}${visit}#/dice?f=20d1000`);
    await press(page, "Roll");
    await expect(page.getByTestId("die")).toHaveCount(20);
    rolls.push(await rolledDice(page));
  }
  expect(rolls[0]).not.toEqual(rolls[1]);
});

test("Enter rolls, the same total twice is a new roll, and an edit takes the result away", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice`);
  await page.getByTestId("formula").fill("3к1+2");
  for (const number of [1, 2]) {
    await page.keyboard.press("Enter");
    await expect(page.getByText(`Roll ${number}`, { exact: true })).toBeInViewport();
    await shows(page, "total", 5);
  }
  await press(page, "Change the sign");
  await expect(page.getByTestId("formula")).toHaveValue("3к1-2");
  await expect(page.getByTestId("total")).not.toHaveAttribute("data-value");
});

test("a saved roll and the history are there after a reload", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await unfold(page, "Saved rolls");
  await page.getByTestId("roll-name").fill("<b>Club</b>");
  await press(page, "Save");
  await press(page, "Roll");
  await page.goto(`${site.url}?again#/dice?f=1d6`);
  await unfold(page, "Saved rolls");
  await unfold(page, "History");
  await page.getByTestId("roll-chip").filter({ hasText: "<b>Club</b>" }).click();
  await shows(page, "total", 4);
  await expect(page.getByRole("button", { name: "4 4d1" })).toHaveCount(2);
});

test("the chart is read by touch, by keyboard and as a table", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=2d6`);
  await page.locator(".plot").click({ position: { x: 5, y: 50 } });
  await expect(page.locator(".readout")).toHaveText("2 is 2.78%; 2 or more is 100%");
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "12 is 2.78%; 12 or more is 2.78%");
  await unfold(page, "As a table");
  await expect(page.getByRole("row")).toHaveCount(12);
});

test("each page keeps its inputs, and Back returns to the one before", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp?class=wizard:3&con=16`);
  await page.getByRole("link", { name: "Dice" }).click();
  await press(page, "d20");
  await page.getByRole("link", { name: "Hit points" }).click();
  await shows(page, "max-hp", 23);
  await page.getByRole("link", { name: "Dice" }).click();
  await shows(page, "max", 20);
  await page.goBack();
  await shows(page, "max-hp", 23);
});

test("a tap on a die rolls it in sight, and a handful gathers dice", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice`);
  await press(page, "d20");
  await expect(page.getByTestId("formula")).toHaveValue("1d20");
  await expect(page.getByTestId("die")).toBeInViewport();
  await tap(page, "handful");
  for (const die of ["d6", "d6"]) await press(page, die);
  await expect(page.getByTestId("formula")).toHaveValue("1d20+2d6");
});

test("Critical is still lit after a reload, and takes itself back", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=1d20%2B2d6`);
  await press(page, "Critical");
  await expect(page).toHaveURL(/4d6/);
  await page.reload();
  await page.getByRole("button", { name: "Critical", pressed: true }).click();
  await expect(page.getByTestId("formula")).toHaveValue("1d20+2d6");
});

test("a pasted hit is rolled by type, and its total goes to the table", async ({ page, site }) => {
  await bring(page, site);
  await turnTo(page, "Dice");
  await page.getByTestId("formula").fill("Hit: 5 (2d1 + 3) slashing damage plus 1 (1d1) fire damage.");
  await press(page, "Roll");
  await expect(page.getByTestId("subtotals")).toHaveText("5 slashing · 1 fire");
  await tap(page, "to-amount");
  await tap(page, "damage");
  await shows(page, "current-hp", 38);
});

test("a doubtful spelling offers the other one, and the chart marks the target", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=2d6 d8`);
  await tap(page, "other-spelling");
  await shows(page, "max", 20);
  await page.goto(`${site.url}#/dice?f=8d6&target=30`);
  await expect(page.locator(".readout")).toContainText("30 is");
});

test("an attack takes its target by name, and keeps it in the link", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=2d6%2B4&attack=7`);
  await page.getByPlaceholder("troll").fill("trol");
  await page.getByTestId("suggestion").first().click();
  await expect(page).toHaveURL(/ac=15.*hp=84/);
  await page.reload();
  await expect(page.getByTestId("hit-chance")).toHaveText("65%");
  await tap(page, "roll-attack");
  await expect(page.getByRole("columnheader", { name: "Result" })).toBeVisible();
});

test("two long formulas and their table do not widen a 320 px page", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}#/dice?f=4d6kh3%2B2d8r1%2B1d12%2B1d4%2B10&vs=3d10kh2%2B2d6rr1%2B1d20%2B5`);
  await unfold(page, "As a table");
  await shows(page, "max", 60);
  await expect(page.getByTestId("vs-mean")).toHaveAttribute("data-value");
  expect(await page.locator("html").evaluate((root) => root.scrollWidth)).toBe(320);
});
