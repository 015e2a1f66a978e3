import { FIGHTER, MULTICLASS, apply, bring, deleteButtons, expect, painted, saveRolls, seat, shows, tap, test, undoMessage, unfold } from "./support/test.js";

const button = (page, name) => page.getByRole("button", { name });

test("a held Enter deletes one saved roll, and Undo brings it back", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await saveRolls(page, ["Axe", "Bow", "Club"]);
  await deleteButtons(page).first().focus();
  for (let repeats = 0; repeats < 5; repeats += 1) {
    await page.keyboard.down("Enter");
    await painted(page);
  }
  await page.keyboard.up("Enter");
  await expect(deleteButtons(page)).toHaveCount(2);
  await undoMessage(page);
  await expect(deleteButtons(page)).toHaveCount(3);
});

test("Enter does not submit while a word is being composed", async ({ page, context, site }) => {
  await page.goto(`${site.url}#/table`);
  await page.getByTestId("newcomer").fill(" 7");
  await page.keyboard.press("Home");
  const device = await context.newCDPSession(page);
  await device.send("Input.imeSetComposition", { text: "おに", selectionStart: 2, selectionEnd: 2 });
  await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await page.keyboard.insertText("鬼");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("creature")).toHaveAttribute("data-value", "鬼");
});

async function rollIntoHistory(page) {
  await page.getByTestId("roll").click();
  await unfold(page, "History");
}

for (const [name, link, prepare] of [
  ["Save to the table", FIGHTER],
  ["Remove class", MULTICLASS],
  ["Undo", MULTICLASS, (page) => button(page, "Remove class").click()],
  ["Roll the empty levels", `${FIGHTER}&rolls=4`],
  ["Clear the history", "#/dice", rollIntoHistory],
]) {
  test(`the focus stays in the app after ${name}`, async ({ page, site }) => {
    await page.goto(site.url + link);
    await prepare?.(page);
    await button(page, name).press("Enter");
    await painted(page);
    await expect(page.locator(".app:focus-within")).toBeVisible();
  });
}

/** The taps carry their own times, so that a slow machine cannot make two single taps of them. */
async function doubleTap(control) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  await painted(control.page());
  const [page, box, start] = [control.page(), await control.boundingBox(), Date.now() / 1000];
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  for (const timestamp of [start, start + 0.15]) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    await painted(page);
  }
}

for (const [gesture, hasTouch, twice] of [
  ["a double click", false, (control) => control.dblclick()],
  ["a double tap", true, doubleTap],
]) {
  test.describe(gesture, () => {
    test.use({ hasTouch });

    test("removes one creature, though the one left is then selected", async ({ page, site }) => {
      await seat(page, site, "add=goblin:2");
      await page.getByTestId("details").press("Enter");
      await twice(page.getByTestId("remove"));
      await painted(page);
      await expect(page.getByTestId("creature")).toHaveAttribute("data-value", "Goblin 2");
    });

    test("takes one long rest", async ({ page, site }) => {
      await bring(page, site, `${FIGHTER}&rules=3.5`);
      const full = Number(await page.getByTestId("current-hp").getAttribute("data-value"));
      await apply(page, "damage", "20");
      await page.getByTestId("rest").press("Enter");
      await twice(page.getByTestId("long-rest"));
      await painted(page);
      // A night heals a point for each level.
      await shows(page, "current-hp", full - 20 + 5);
    });

    test("marks one death save", async ({ page, site }) => {
      await bring(page, site);
      await apply(page, "damage", "44");
      await twice(page.getByTestId("failure-1"));
      await painted(page);
      await expect(page.locator(".pips [aria-pressed=true]")).toHaveCount(1);
    });

    test("takes one level", async ({ page, site }) => {
      await page.goto(site.url + FIGHTER);
      await page.getByTestId("level-up").press("Enter");
      await twice(page.getByTestId("level-up-confirm"));
      await painted(page);
      await expect(page.getByTestId("level")).toHaveValue("6");
    });

    test("deletes one saved roll, though the next comes into its place", async ({ page, site }) => {
      await page.goto(`${site.url}#/dice?f=4d1`);
      await saveRolls(page, ["Axe", "Bow", "Club"]);
      await twice(deleteButtons(page).first());
      await painted(page);
      await expect(deleteButtons(page)).toHaveCount(2);
    });

    test("counts twice on a stepper and on Roll", async ({ page, site }) => {
      await page.goto(`${site.url}#/dice?f=4d1&times=4`);
      await twice(button(page, /: more$/).first());
      await expect(page.getByTestId("times")).toHaveValue("6");
      await twice(page.getByTestId("roll"));
      await expect(page.getByText("Roll 2", { exact: true })).toBeVisible();
    });

    test("counts twice on Undo", async ({ page, site }) => {
      await page.goto(site.url + FIGHTER);
      await tap(page, "to-table");
      for (const amount of ["1", "2", "4"]) {
        await page.getByTestId("amount").fill(amount);
        await page.getByTestId("damage").click();
      }
      await twice(page.getByTestId("undo"));
      await shows(page, "current-hp", 43);
    });
  });
}

test("a double click is told from a single one on a browser with a coarse clock", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 }));
  await page.goto(site.url + FIGHTER);
  await page.getByRole("button", { name: "Русский" }).dblclick();
  await painted(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

test.describe("on a laptop with a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap straight after a click is no second tap", async ({ page, site }) => {
    await page.addInitScript(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 }));
    await page.goto(site.url + FIGHTER);
    await page.getByRole("button", { name: "Русский" }).click();
    await page.getByRole("button", { name: "English" }).tap();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
