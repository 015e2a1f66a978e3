import { FIGHTER, PUBLIC_URL, SECOND_RELEASE, expect, press, shows, tap, test } from "./support/test.js";

const FIRST_WASM = /^hitdice-.*\.wasm$/;
const progressOf = (page) => page.getByRole("progressbar").evaluate((bar) => bar.position);

async function openHalfLoaded(page, site, link = "") {
  site.stall = FIRST_WASM;
  await page.goto(site.url + link, { waitUntil: "commit" });
  await expect.poll(() => progressOf(page)).toBeGreaterThan(0);
}

test("the bar shows how much of the download has come, and the app then takes its place", async ({ page, site }) => {
  await openHalfLoaded(page, site);
  await expect.poll(() => progressOf(page)).toBeCloseTo(0.5, 3);
  site.resume();
  await shows(page, "max-hp", 44);
  await expect(page.locator("#splash")).toHaveCount(0);
});

test("a folder's page loads without the folder's slash, and then works offline", async ({ page, site }) => {
  await page.goto(site.url.slice(0, -1) + FIGHTER);
  await shows(page, "offline-ready", true);
  await expect(page).toHaveURL(site.url + FIGHTER);
  await site.stop();
  await page.reload();
  await shows(page, "max-hp", 44);
});

test("the app and its parts load from a host that has no type for wasm", async ({ page, site }) => {
  delete site.types[".wasm"];
  await page.goto(`${site.url}#/dice?f=2d6`);
  await shows(page, "mean", 7);
});

for (const [mishap, alter] of [
  ["scripts that the host has rewritten", (text) => text.replace("<script type=module>", "$& ")],
  ["a page that is cut short", (text) => text.slice(0, -1000)],
]) {
  test(`with ${mishap} the splash says why nothing starts`, async ({ browser, site }) => {
    site.alter = (name, body) => (name === "index.html" ? alter(body.toString()) : body);
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.goto(site.url);
    await expect(page.getByText("The page cannot start")).toBeVisible();
    await expect(page.getByText("Loading…")).toBeHidden();
    await page.close();
  });
}

test("a chosen theme colours the splash and the browser's bar, and the bar follows a switch", async ({ page, site }) => {
  const bars = () => page.locator("meta[name=theme-color]").evaluateAll((metas) => metas.map((meta) => meta.content));
  await page.addInitScript(() => localStorage.setItem("hitdice.theme", "dark"));
  await openHalfLoaded(page, site);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 19, 20)");
  expect(await bars()).toEqual(["#161314", "#161314"]);
  site.resume();
  await tap(page, "menu");
  await press(page, "Light or dark theme");
  await expect.poll(bars).toEqual(["#f5f0e8", "#f5f0e8"]);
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
  site.cutOff = FIRST_WASM;
  await page.goto(site.url);
  await expect(page.getByText("The app did not load.")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("without JavaScript the page says that it needs it, and gives the formula", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  const text = await page.locator("body").innerText();
  for (const words of ["needs JavaScript", "Constitution modifier", "модификатор Телосложения"]) expect(text).toContain(words);
  await page.close();
});

test("a chat finds the preview's picture, at the public address if there is one", async ({ page, site, host }) => {
  const picture = page.locator('meta[property="og:image"]');
  await page.goto(site.url);
  const response = await page.request.get(site.url + (await picture.getAttribute("content")));
  expect(response.headers()["content-type"]).toBe("image/png");
  await page.goto(`${site.url}hitdice.html`);
  await expect(picture).toHaveCount(0);
  await page.goto((await host(SECOND_RELEASE)).url);
  await expect(picture).toHaveAttribute("content", `${PUBLIC_URL}icons/preview.png`);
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
