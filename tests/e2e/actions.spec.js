import { PARTY, apply, expect, hasPoints, press, row, seat, shows, tap, test, unfold } from "./support/test.js";

const THORIN = "1-name=Thorin&1-class=fighter:5&1-con=14";
const log = (page) => page.locator("details .log li");

// A wide screen has the log in sight.
test.use({ viewport: { width: 1280, height: 800 } });

test.describe("typed on a row", () => {
  async function typeOnRow(page, site, text) {
    await seat(page, site, `${THORIN}&1-hp=20&add=ogre`);
    await row(page, "Thorin").click();
    await page.keyboard.type(text);
    await expect(page.getByTestId("amount")).toHaveValue(text);
    await page.keyboard.press("Enter");
  }

  test("+7 heals", async ({ page, site }) => {
    await typeOnRow(page, site, "+7");
    await shows(page, "current-hp", 27);
  });

  test("d8+3 is rolled", async ({ page, site }) => {
    await typeOnRow(page, site, "d8+3");
    await expect(log(page).first()).toContainText("d8");
    await expect(page.getByTestId("current-hp")).toHaveAttribute("data-value", /^(9|1[0-6])$/);
  });
});

test("Song of Rest chosen after a die is given, and only once in a rest", async ({ page, site }) => {
  const songs = log(page).filter({ hasText: "Song of Rest +" });
  const points = async () => Number(await page.getByTestId("current-hp").getAttribute("data-value"));
  const spend = async () => {
    const before = await points();
    await page.getByTestId("hit-die-face").fill("1");
    await tap(page, "spend");
    await expect.poll(points).toBeGreaterThan(before);
    return (await points()) - before;
  };
  await seat(page, site, `${THORIN}&1-hp=1`);
  await tap(page, "rest");
  expect(await spend()).toBe(3);
  await page.getByLabel("Bonuses to healing").check();
  await page.getByTestId("song").selectOption("6");
  await expect.poll(points).toBeGreaterThan(4);
  await expect(songs).toHaveCount(1);

  await press(page, "Close");
  await tap(page, "rest");
  expect(await spend()).toBe(3);
  await expect(songs).toHaveCount(1);

  await tap(page, "short-rest");
  await tap(page, "rest");
  expect(await spend()).toBeGreaterThan(3);
  await expect(songs).toHaveCount(2);
});

test("an armour class that is no number is refused, and logs nothing", async ({ page, site }) => {
  await seat(page, site, "add=ogre");
  await expect(log(page)).toHaveCount(1);
  await tap(page, "details");
  await page.getByTestId("armour-class").selectText();
  await page.keyboard.type("abc");
  await expect(page.getByTestId("armour-class")).toHaveAttribute("aria-invalid", "true");
  await press(page, "Close");
  await shows(page, "ac", 11);
  await expect(log(page)).toHaveCount(1);
});

test("Undo neither folds a group nor unfolds it", async ({ page, site }) => {
  const title = page.getByRole("button", { name: /Ambush/ });
  await seat(page, site, THORIN);
  await seat(page, site, "group=Ambush&add=goblin:2");
  for (const isUnfolded of ["true", "false"]) {
    await row(page, "Thorin").click();
    if (isUnfolded === "true") await title.click();
    await apply(page, "damage", "4");
    await title.click();
    await expect(title).toHaveAttribute("aria-expanded", isUnfolded);
    await tap(page, "undo");
    await shows(page, "current-hp", 44);
    await expect(title).toHaveAttribute("aria-expanded", isUnfolded);
  }
});

test("Aid on two ends on both", async ({ page, site }) => {
  await seat(page, site, PARTY);
  await row(page, "Thorin").click();
  await row(page, "Mira").click({ modifiers: ["Shift"] });
  await tap(page, "details");
  await unfold(page, "Change the maximum");
  await page.getByTestId("aid-slot").fill("2");
  await page.getByRole("button", { name: /^Aid/ }).click();
  await hasPoints(page, ["49/49", "32/32", "38/38", "33/33", "55/55"]);
  await page.getByRole("button", { name: /^End Aid/ }).click();
  await hasPoints(page, ["44/44", "27/27", "38/38", "33/33", "55/55"]);
});
