import { stored } from "./support/storage.js";
import { FIGHTER, expect, panel, press, shows, test, turnTo, unfold } from "./support/test.js";

async function leaveAndReturn(page) {
  await turnTo(page, "Dice");
  await page.getByTestId("formula").waitFor();
  await page.goBack();
}

for (const [trip, travel] of [["another page and Back", leaveAndReturn], ["a reload", (page) => page.reload()]]) {
  test(`an open panel and what was just typed outlast ${trip}`, async ({ page, site }) => {
    await page.goto(site.url + FIGHTER);
    await unfold(page, "Multiclass");
    await page.getByTestId("con").fill("16");
    await travel(page);
    await shows(page, "max-hp", 49);
    await expect(panel(page, "Multiclass")).toHaveAttribute("open");
  });

  test(`the last of many quick edits outlasts ${trip}`, async ({ page, site }) => {
    await page.goto(site.url + FIGHTER);
    await shows(page, "max-hp", 44);
    // The app puts off writing a busy address. With its timers held, the trip always comes first.
    await page.evaluate(() => void (window.setTimeout = () => 0));
    for (let edits = 0; edits < 25; edits += 1) {
      for (const key of ["ArrowDown", "ArrowUp"]) await page.getByTestId("con").press(key);
    }
    await page.getByTestId("con").fill("16");
    await travel(page);
    await expect(page.getByTestId("con")).toHaveValue("16");
  });
}

test("remembered inputs return only when the link has none", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  await page.getByTestId("con").fill("16");
  await shows(page, "max-hp", 49);
  await page.goto(`${site.url}?linked#/hp?class=wizard:3`);
  await expect(page.getByTestId("level")).toHaveValue("3");
  await expect(page.getByTestId("con")).not.toHaveValue("16");
  await page.goto(`${site.url}?bare#/hp`);
  await shows(page, "max-hp", 49);
});

test("a bare address reopens the page that was left, and a link opens its own", async ({ page, context, site }) => {
  await page.goto(site.url + FIGHTER);
  await press(page, "Save to the table");
  await shows(page, "current-hp", 44);
  await stored(page);
  await page.close();
  const later = await context.newPage();
  await later.goto(site.url);
  await shows(later, "current-hp", 44);
  await later.goto(`${site.url}?linked#/dice?f=4d1`);
  await shows(later, "max", 4);
});

async function openSheet(page, site) {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await turnTo(page, "Hit points");
  await press(page, "Level up");
  await expect(page.getByRole("dialog")).toBeVisible();
}

for (const [way, close] of Object.entries({
  Back: (page) => page.goBack(),
  Escape: (page) => page.keyboard.press("Escape"),
  "its backdrop": (page) => page.mouse.click(5, 5),
  "its button": (page) => press(page, "Close"),
})) {
  test(`a sheet closes with ${way}, and Back then leaves the page`, async ({ page, site }) => {
    await openSheet(page, site);
    await close(page);
    await expect(page.getByRole("dialog")).toBeHidden();
    await shows(page, "max-hp", 44);
    await page.goBack();
    await shows(page, "max", 4);
  });
}

test("an edit made in a sheet stays in the address, and Back then leaves the page", async ({ page, site }) => {
  await openSheet(page, site);
  await page.getByTestId("level-up-roll").fill("9");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/fighter:6/);
  await page.goBack();
  await shows(page, "max", 4);
  await page.goForward();
  await shows(page, "max-hp", 55);
  await expect(page).toHaveURL(/fighter:6/);
});
