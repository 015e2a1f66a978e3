// A headless browser has no screen and never runs short of room, so the device's side is a stand-in.
import { FIGHTER, expect, shows, tap, test } from "./support/test.js";

const awakeSwitch = (page) => page.getByLabel("Keep the screen awake");

test("the screen is kept awake while the switch is on, and again on coming back to the page", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const held = expect.poll(() => page.evaluate(() => window.locks.size));
  await page.goto(`${site.url}#/table`);
  await tap(page, "more");
  await awakeSwitch(page).click();
  await held.toBe(1);
  await expect(awakeSwitch(page)).toBeChecked();

  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await held.toBe(1);

  await awakeSwitch(page).click();
  await held.toBe(0);
  await expect(awakeSwitch(page)).not.toBeChecked();
});

for (const [browser, prepare] of [
  ["refuses", () => void (navigator.wakeLock.request = () => Promise.reject(new Error("low battery")))],
  ["cannot keep the screen awake", () => delete Navigator.prototype.wakeLock],
]) {
  test(`the switch goes back and says so when the browser ${browser}`, async ({ page, site }) => {
    await page.addInitScript(prepare);
    await page.goto(`${site.url}#/table`);
    await tap(page, "more");
    for (let tries = 0; tries < 2; tries += 1) {
      await awakeSwitch(page).click();
      await expect(page.getByText("the browser does not allow it")).toBeVisible();
      await expect(awakeSwitch(page)).not.toBeChecked();
    }
  });
}

test("persistent storage is asked for once, when the table first has a creature", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1);
  });
  const asked = () => page.evaluate(() => window.asked);
  await page.goto(site.url + FIGHTER);
  await page.getByTestId("level").fill("6");
  await shows(page, "max-hp", 52);
  expect(await asked()).toBe(0);

  await page.getByTestId("to-table").click();
  await page.getByTestId("amount").fill("10");
  await page.getByTestId("damage").click();
  await shows(page, "current-hp", 42);
  expect(await asked()).toBe(1);
});
