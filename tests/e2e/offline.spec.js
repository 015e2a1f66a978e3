import { readFileSync, readdirSync } from "node:fs";
import { FIGHTER_FILE } from "./support/sheet.js";
import { refuseWrites } from "./support/storage.js";
import { DIST, FIGHTER, SECOND_RELEASE, apply, bring, expect, newTab, press, shows, test, turnTo, unfoldInMenu } from "./support/test.js";

const releaseOf = (folder) => readFileSync(`${folder}/index.html`, "utf8").match(/data-release="(\w+)"/)[1];
const runs = (page, folder) => expect(page.locator("html")).toHaveAttribute("data-release", releaseOf(folder));
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function visit(page, site) {
  await page.goto(site.url + FIGHTER);
  await shows(page, "offline-ready", true);
}

test("any link, and the single file, open with the host stopped", async ({ page, context, site }) => {
  await visit(page, site);
  await site.stop();
  const later = await context.newPage();
  for (const address of ["?from=chat", "index.html", "hitdice.html", "hitdice"]) {
    await later.goto(`${site.url}${address}#/hp?class=wizard:3&con=12`);
    await shows(later, "max-hp", 17);
  }
});

for (const [address, caching] of [["", "max-age=3600"], ["?from=chat", "no-cache"], ["index.html", "max-age=0"]]) {
  test(`a first visit to "./${address}" downloads nothing twice from a host that says ${caching}`, async ({ page, site }) => {
    site.caching = caching;
    await page.goto(site.url + address + FIGHTER);
    await shows(page, "offline-ready", true);
    // The browser asks for these two whenever it likes.
    const sent = site.sent.filter((name) => !["icon.svg", "manifest.webmanifest"].includes(name));
    expect(sent).toEqual([...new Set(sent)]);
    expect(sent).not.toContain("hitdice.html");
  });
}

test("a first worker waits for the page's own downloads", async ({ page, site }) => {
  const downloads = () => site.sent.filter((name) => name.startsWith("dice-"));
  site.stall = /^dice-/;
  await page.goto(site.url + FIGHTER);
  await expect.poll(downloads).toHaveLength(1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  site.resume();
  await shows(page, "offline-ready", true);
  expect(downloads()).toHaveLength(1);
});

test("the pictures for installing and for previews are not kept", async ({ page, site }) => {
  await visit(page, site);
  for (const name of ["icons/icon-512.png", "icons/preview.png"]) {
    expect(await page.evaluate(async (name) => Boolean(await caches.match(name)), name)).toBe(false);
  }
});

test("it gets ready on a host that forbids caching", async ({ page, site }) => {
  site.caching = "no-store";
  await visit(page, site);
  await site.stop();
  await page.reload();
  await shows(page, "max-hp", 44);
});

test("the single file downloads with the host stopped, just as it was built", async ({ page, site }) => {
  await visit(page, site);
  await site.stop();
  await unfoldInMenu(page, "Install");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download as one file").click()]);
  expect(download.suggestedFilename()).toBe("hitdice.html");
  expect(readFileSync(await download.path()).equals(readFileSync(`${DIST}/hitdice.html`))).toBe(true);
});

test("with a file gone from the cache, the single file comes from the host", async ({ page, site }) => {
  await visit(page, site);
  await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete("icon.svg"));
  await page.goto(`${site.url}hitdice.html`);
  await shows(page, "max-hp", 44);
  expect(site.sent).toContain("hitdice.html");
});

test("a new release waits for a tap, and then replaces the old one alone", async ({ page, site }) => {
  await visit(page, site);
  await page.evaluate(() => caches.open("another app"));
  site.source = SECOND_RELEASE;
  await comeBack(page);
  await page.evaluate(() => scrollTo(0, 10_000));
  await expect(page.getByText("A new version is ready.")).toBeInViewport();
  await page.reload();
  await runs(page, DIST);
  await press(page, "Update");
  await runs(page, SECOND_RELEASE);
  await shows(page, "offline-ready", true);
  await expect(page.getByText("A new version is ready.")).toBeHidden();
  await expect.poll(() => cacheNames(page)).toEqual(["another app", `hitdice ${site.url} ${releaseOf(SECOND_RELEASE)}`]);
  await site.stop();
  await page.reload();
  await shows(page, "max-hp", 44);
});

/** Updates the app in a tab of its own, and stops the host. */
async function updateElsewhere(context, site) {
  const tab = await newTab(context, site.url + FIGHTER);
  site.source = SECOND_RELEASE;
  await shows(tab, "offline-ready", true);
  await comeBack(tab);
  await press(tab, "Update");
  await runs(tab, SECOND_RELEASE);
  await shows(tab, "offline-ready", true);
  await site.stop();
  return tab;
}

test("a tab on the old release still loads its parts", async ({ page, context, site }) => {
  await visit(page, site);
  // As in a tab that the phone put to sleep before it had asked for them.
  await page.addInitScript(() => {
    const [{ fetch }, awake] = [window, new Promise((wake) => (window.wake = wake))];
    window.fetch = (name, options) => (/^(dice|table)-/.test(name) ? awake.then(() => fetch(name)) : fetch(name, options));
  });
  await page.reload();
  await shows(page, "max-hp", 44);
  await updateElsewhere(context, site);
  await page.evaluate(() => window.wake());
  await turnTo(page, "Dice");
  await page.getByTestId("formula").fill("2d6");
  await shows(page, "mean", 7);
  await runs(page, DIST);
});

test("a tab on the old release still loads its readers, which are kept until it is closed", async ({ page, context, site }) => {
  await visit(page, site);
  const updated = await updateElsewhere(context, site);
  await page.getByTestId("import").setInputFiles(FIGHTER_FILE);
  await shows(page, "import-verdict", "exact");
  await runs(page, DIST);
  await page.close();
  await expect.poll(() => comeBack(updated).then(() => cacheNames(updated))).toHaveLength(1);
});

const cutPage = (name, body) => (name === "index.html" ? body.slice(0, body.length * 0.6) : body);

const halfPublished = () => ({
  ...Object.fromEntries(
    readdirSync(SECOND_RELEASE)
      .filter((name) => /^sw\.js$|\.(wasm|txt)$/.test(name))
      .map((name) => [name, readFileSync(`${SECOND_RELEASE}/${name}`)]),
  ),
  ...Object.fromEntries(
    ["index.html", "embed.js", "icon.svg", "manifest.webmanifest"].map((name) => [name, readFileSync(`${DIST}/${name}`)]),
  ),
});

for (const [mishap, publish] of [
  ["a download that breaks half-way", (site) => Object.assign(site, { source: SECOND_RELEASE, cutOff: /^dice-/ })],
  ["a page that is cut short", (site) => Object.assign(site, { source: SECOND_RELEASE, alter: cutPage })],
  ["a host that has only half of the new files", (site) => Object.assign(site, { source: halfPublished() })],
]) {
  test(`${mishap} leaves the old release working`, async ({ page, site }) => {
    await visit(page, site);
    publish(site);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    });
    expect(outcome).toBe("redundant");
    await site.stop();
    await page.reload();
    await runs(page, DIST);
    await shows(page, "max-hp", 44);
  });
}

test("it does not claim to be ready after a broken first download", async ({ page, site }) => {
  site.cutOff = /embed\.js/;
  await page.goto(site.url);
  await unfoldInMenu(page, "Install");
  await expect(page.getByText("The app could not be saved.")).toBeVisible();
  await shows(page, "offline-ready", false);
});

test("it stops claiming to be ready when its cache is gone", async ({ page, site }) => {
  // Otherwise it would mend itself from the browser's copies.
  site.caching = "no-store";
  await visit(page, site);
  await site.stop();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await comeBack(page);
  await shows(page, "offline-ready", false);
});

test("a frame gets the new release while the installed app still has the old", async ({ page, site, host }) => {
  await visit(page, site);
  const wiki = await host({ "index.html": `<div data-hitdice="${FIGHTER}"></div><script src="${site.url}embed.js"></script>` });
  await page.goto(wiki.url);
  await runs(page.frameLocator("iframe"), DIST);
  site.source = SECOND_RELEASE;
  await page.reload();
  await runs(page.frameLocator("iframe"), SECOND_RELEASE);
  await shows(page.frameLocator("iframe"), "max-hp", 44);
});

test("the install button passes the browser's offer on", async ({ page, site }) => {
  await visit(page, site);
  await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.asked = true) })));
  await unfoldInMenu(page, "Install");
  await press(page, "Install");
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("only the first visit says that the app works offline", async ({ page, site }) => {
  const news = page.getByText("The app now works offline too.");
  await page.goto(site.url);
  await expect(news).toBeInViewport();
  await page.reload();
  await shows(page, "offline-ready", true);
  expect(await news.count()).toBe(0);
});

test("Update asks first while changes could not be saved", async ({ page, site }) => {
  await bring(page, site);
  await shows(page, "offline-ready", true);
  await refuseWrites(page);
  await apply(page, "damage", "4");
  site.source = SECOND_RELEASE;
  await comeBack(page);
  await press(page, "Update");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Download a backup" })).toBeVisible();
  await runs(page, DIST);
  await press(page, "Update anyway");
  await runs(page, SECOND_RELEASE);
});

test("a login page is not saved as the single file", async ({ page, site }) => {
  site.alter = (name, body) => (["sw.js", "hitdice.html"].includes(name) ? "<html>Log in to our Wi-Fi</html>" : body);
  await page.goto(site.url);
  await unfoldInMenu(page, "Install");
  await page.getByText("Download as one file").click();
  await expect(page.getByText("The file did not come")).toBeVisible();
});

const damageCached = (page, start, isCut = true) =>
  page.evaluate(async ([start, isCut]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const request = (await cache.keys()).find(({ url }) => url.includes(`/${start}`));
    const whole = await cache.match(request);
    const bytes = new Uint8Array(await whole.arrayBuffer());
    await cache.put(request, new Response(isCut ? bytes.slice(0, bytes.length * 0.6) : bytes.reverse(), { headers: whole.headers }));
  }, [start, isCut]);

for (const [file, start, isCut] of [["page", "index.html"], ["first wasm", "hitdice-"], ["part of the right size", "dice-", false]]) {
  test(`a damaged ${file} in the cache is replaced`, async ({ page, site }) => {
    await visit(page, site);
    await damageCached(page, start, isCut);
    await page.reload();
    await shows(page, "offline-ready", true);
    await site.stop();
    await page.goto(`${site.url}?again#/dice?f=2d6`);
    await shows(page, "mean", 7);
  });
}

test("a release that cannot start takes the next one without a tap", async ({ page, site }) => {
  await visit(page, site);
  await page.addInitScript((broken) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...what) =>
      document.documentElement.dataset.release === broken ? Promise.reject(new Error("broken")) : instantiateStreaming(...what);
  }, releaseOf(DIST));
  site.source = SECOND_RELEASE;
  await page.reload();
  await runs(page, SECOND_RELEASE);
  await shows(page, "max-hp", 44);
});

test("it gets ready on a host that minifies script files", async ({ page, site }) => {
  site.alter = (name, body) => (name.endsWith(".js") ? `${body} ` : body);
  await visit(page, site);
});
