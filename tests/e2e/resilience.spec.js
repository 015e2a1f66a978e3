import { documents } from "./support/storage.js";
import { FIGHTER, expect, painted, saveRolls, shows, test } from "./support/test.js";

const alerts = (page) => page.locator(".app [role=alert]:not(:empty)");

test("a panic shows a message, and Reload brings the page back", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d1`);
  await shows(page, "max", 4);
  // Saved data takes random numbers as it loads, and would meet the fault before the roll does.
  await saveRolls(page, ["Dagger"]);
  await expect.poll(async () => JSON.stringify(await documents(page))).toContain("Dagger");
  await page.evaluate(() => {
    // A panic ends in a trap, which would otherwise fail the test as an uncaught error.
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && event.preventDefault());
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await page.getByTestId("roll").click();
  await expect(page.locator("#crash")).toBeVisible();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByTestId("roll").click();
  await shows(page, "total", 4);
});

test("a link with 1,000 classes is refused without drawing them", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp?con=14&class=${Array(1000).fill("fighter:1")}`);
  await expect(alerts(page).first()).toBeVisible();
  await expect(page.getByTestId("max-hp")).not.toHaveAttribute("data-value");
  expect(await page.locator("*").count()).toBeLessThan(3000);
});

test("a formula of 180,000 characters is refused, and kept neither in storage nor in the address", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice`);
  await page.getByTestId("formula").fill("1d6+1+".repeat(30_000));
  await expect(alerts(page)).toBeVisible();
  await expect(page.getByTestId("roll")).toHaveAttribute("aria-disabled", "true");
  await painted(page);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]).length)).toBeLessThan(10_000);
  expect(JSON.stringify(await documents(page)).length).toBeLessThan(10_000);
});

test("a bad theme gives no result until it is dismissed", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&theme=pink`);
  await expect(alerts(page)).toContainText("theme");
  await expect(page.getByTestId("max-hp")).not.toHaveAttribute("data-value");
  await page.locator(".banner").getByRole("button").click();
  await shows(page, "max-hp", 44);
  await expect(page).toHaveURL(site.url + FIGHTER);
});

test("an error unfolds its panel", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&rolls=9,9,9,9`);
  await shows(page, "max-hp", 56);
  await page.locator("details[open] > summary").click();
  await expect(page.locator("details[open]")).toHaveCount(0);
  await page.getByTestId("class").selectOption("wizard");
  await expect(page.locator("details[open] [role=alert]:not(:empty)").first()).toBeVisible();
});
