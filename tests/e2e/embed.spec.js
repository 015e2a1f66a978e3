import { blockStorage, documents, stored } from "./support/storage.js";
import { FIGHTER, expect, hasPoints, press, shows, test, unfold } from "./support/test.js";
import { frameOf, wikiWith } from "./support/wiki.js";

test("frames are independent, speak the host's language and leave no trace", async ({ page, site, host }) => {
  await wikiWith([FIGHTER, `${FIGHTER}&lang=en`], { page, site, host });
  const entries = await page.evaluate(() => history.length);
  await frameOf(page, 0).getByTestId("level").fill("6");
  await shows(frameOf(page, 0), "max-hp", 52);
  await shows(frameOf(page, 1), "max-hp", 44);
  await expect(frameOf(page, 0).getByRole("link", { name: "Открыть полностью" })).toHaveAttribute("href", /fighter:6&con=14&lang=ru$/);
  await expect(frameOf(page, 1).getByText("Hit point maximum")).toBeVisible();
  await expect.poll(() => page.frames()[1].url()).toContain("fighter:6");
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await page.frames()[1].evaluate(() => localStorage.length)).toBe(0);
  expect(await documents(page.frames()[1])).toEqual({});
});

test("an embedded offer is a fight ready to run, apart from the reader's own table", async ({ page, site, host }) => {
  await wikiWith(["#/table?group=Ambush&add=goblin:2,bugbear&lang=en"], { page, site, host });
  const frame = frameOf(page, 0);
  await hasPoints(frame, ["7/7", "7/7", "27/27"]);
  await frame.getByTestId("amount").fill("3");
  await frame.getByTestId("damage").click();
  await hasPoints(frame, ["4/7", "7/7", "27/27"]);
  await page.goto(`${site.url}#/table`);
  await expect(page.getByText("Nobody is at the table yet")).toBeVisible();
  expect(await stored(page)).toBeNull();
});

test("a frame grows and shrinks with its content", async ({ page, site, host }) => {
  await wikiWith([`${FIGHTER}&lang=en`], { page, site, host });
  const frame = frameOf(page, 0);
  const height = async () => (await page.locator("iframe").boundingBox()).height;
  const fits = () => frame.locator("html").evaluate((root) => Math.abs(root.offsetHeight - innerHeight) <= 1);
  await shows(frame, "max-hp", 44);
  await expect.poll(fits).toBe(true);
  const folded = await height();
  await unfold(frame, "Level by level");
  await expect.poll(height).toBeGreaterThan(folded + 100);
  await unfold(frame, "Level by level");
  await expect.poll(height).toBe(folded);
});

test("a place added later is picked up, and can choose only a fragment of the app", async ({ page, site, host }) => {
  await wikiWith([], { page, site, host });
  const links = ["javascript:void 0", "../other.html", `http://127.0.0.1:1/${FIGHTER}&embed=0`];
  await page.evaluate((links) => {
    for (const link of links) document.body.appendChild(document.createElement("div")).dataset.hitdice = link;
  }, links);
  await shows(frameOf(page, 2), "max-hp", 44);
  await expect(frameOf(page, 2).locator("header")).toHaveCount(0);
  const addresses = await page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.src.split("?")[0]));
  expect(addresses).toEqual(links.map(() => `${site.url}index.html`));
});

test("the single file works in a sandbox 300 px wide, with no clipboard", async ({ page, site, host }) => {
  const source = `${site.url}hitdice.html${FIGHTER}&embed=1`;
  const wiki = await host({ "index.html": `<iframe sandbox="allow-scripts" width="300" height="600" src="${source}"></iframe>` });
  await page.goto(wiki.url);
  const frame = frameOf(page, 0);
  await frame.getByTestId("con").fill("16");
  await shows(frame, "max-hp", 49);
  await press(frame, "Copy link");
  await expect(frame.getByLabel("copy it by hand")).toHaveValue(/hitdice\.html#\/hp\?class=fighter:5&con=16$/);
  expect(await frame.locator("html").evaluate((root) => root.scrollWidth)).toBeLessThanOrEqual(300);
});

test("with storage blocked the app works from memory and says so", async ({ page, site }) => {
  await page.addInitScript(blockStorage);
  await page.goto(site.url);
  await page.getByTestId("level").fill("6");
  await press(page, "Русский");
  await shows(page, "max-hp", 52);
  await expect(page.getByText("Браузер не даёт ничего сохранить")).toBeVisible();
});
