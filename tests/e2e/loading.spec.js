import { FIGHTER, expect, shows, test } from "./support/test.js";

const progressOf = (page) => page.getByRole("progressbar").evaluate((bar) => bar.position);

async function openHalfLoaded(page, site, link = "") {
  site.stall = /\.wasm$/;
  await page.goto(site.url + link, { waitUntil: "commit" });
  await expect.poll(() => progressOf(page)).toBeGreaterThan(0);
}

test("the bar shows how much of a compressed download has come, and the app then takes its place", async ({ page, site }) => {
  await openHalfLoaded(page, site);
  await expect.poll(() => progressOf(page)).toBeCloseTo(0.5, 3);
  site.resume();
  await shows(page, "max-hp", 44);
  await expect(page.locator("#splash")).toHaveCount(0);
});

test("the wasm is compiled as it streams, from the browser's own response", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (response, imports) => {
      window.streamed = response.url;
      return instantiateStreaming(response, imports);
    };
  });
  await openHalfLoaded(page, site);
  expect(await page.evaluate(() => window.streamed)).toMatch(/\.wasm$/);
});

for (const [screen, width, link] of [
  ["a phone", 360, FIGHTER],
  ["a desktop", 1200, FIGHTER],
  ["an embed", 360, `${FIGHTER}&embed=1`],
]) {
  test(`on ${screen} the outline stands where the form will`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 740 });
    await openHalfLoaded(page, site, link);
    await expect(page.getByRole("heading", { name: "Hit Dice" })).toHaveCount(link === FIGHTER ? 1 : 0);
    const outline = await page.locator(".outline-field").last().boundingBox();
    site.resume();
    const field = await page.getByTestId("con").boundingBox();
    const corner = ({ x, y, height }) => [x, y + height].map(Math.round);
    expect(corner(outline)).toEqual(corner(field));
  });
}

test("a broken download gives a readable message", async ({ page, site }) => {
  site.cutOff = /\.wasm$/;
  await page.goto(site.url);
  await expect(page.getByText("The app did not load.")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("without JavaScript the page says that it needs it", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  expect(await page.locator("body").innerText()).toContain("needs JavaScript");
  await page.close();
});

for (const file of ["index.html", "hitdice.html"]) {
  test(`after a crash ${file} shows only a message, whose button reloads even from under a dialog`, async ({ page, site }) => {
    await page.goto(site.url + file);
    await shows(page, "max-hp", 44);
    const message = page.getByText("Something went wrong.");
    await expect(message).toBeHidden();
    await page.evaluate(() => {
      document.querySelector(".app").appendChild(document.createElement("dialog")).showModal();
      document.getElementById("crash").removeAttribute("hidden");
    });
    await expect(message).toBeVisible();
    await expect(page.locator(".app")).toBeHidden();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("max-hp")).toBeVisible();
    await expect(message).toBeHidden();
  });

  test(`${file} runs no script but its own`, async ({ browser, site }) => {
    const page = await browser.newPage();
    await page.goto(site.url + file);
    await shows(page, "max-hp", 44);
    await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await page.close();
  });
}
