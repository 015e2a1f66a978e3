import { pieces, share } from "./support/share.js";
import { FIGHTER, expect, shows, test } from "./support/test.js";
import { frameOf, wikiWith } from "./support/wiki.js";

async function article(links, { page, site, host }) {
  const spans = links.map((link, at) => `<span id="s${at}" data-hitdice="${link}">words</span>`).join(" ");
  const wiki = await host({ "index.html": `<!doctype html><html lang="en"><p>${spans}</p><script src="${site.url}embed.js"></script>` });
  await page.goto(wiki.url);
}

test("fifty buttons load the app once, when the first is used, and each keeps its answer", async ({ page, site, host }) => {
  const links = ["#/dice?f=4d1+3", FIGHTER, "#/monster?hd=3d1+2", "#/dice?f=2d", "#/table", ...Array(45).fill("#/dice?f=1d1")];
  const loads = [];
  page.on("request", (request) => request.url().includes("index.html?") && loads.push(request.url()));
  await article(links, { page, site, host });
  await expect(page.getByRole("button")).toHaveCount(50);
  expect(loads).toEqual([]);
  const entries = await page.evaluate(() => history.length);
  // They are tapped before the app has come, and one by keyboard.
  for (const at of [0, 1, 2, 3]) await page.locator(`#s${at} button`).click();
  await page.locator("#s4 button").press("Enter");
  for (const [at, total] of [7, 44, 5].entries()) await shows(page.locator(`#s${at}`), "total", total);
  await expect(page.locator("#s0")).toContainText("(1, 1, 1, 1)");
  for (const at of [3, 4]) await expect(page.locator(`#s${at} small`)).not.toBeEmpty();
  await expect(page.getByTestId("total")).toHaveCount(3);
  expect([loads.length, await page.evaluate(() => history.length)]).toEqual([1, entries]);
});

test("a second tap rolls again", async ({ page, site, host }) => {
  await article(["#/dice?f=1d1000*1000+1d1000"], { page, site, host });
  const total = page.getByTestId("total");
  await page.getByRole("button").click();
  const first = await total.getAttribute("data-value");
  await page.getByRole("button").click();
  await expect(total).not.toHaveAttribute("data-value", first);
});

test("each mini is its answer alone, within 180 px", async ({ page, site, host }) => {
  const links = ["#/hp?class=fighter:9,wizard:5,rogue:6&con=14&with=tough", "#/monster?hd=ancient red dragon", "#/dice?f=40d1"];
  await wikiWith(links.map((link) => `${link}&size=mini`), { page, site, host });
  await shows(frameOf(page, 0), "max-hp", 188);
  await shows(frameOf(page, 1), "average", 546);
  await frameOf(page, 2).getByTestId("roll").click();
  await shows(frameOf(page, 2), "total", 40);
  for (const at of links.keys()) {
    expect(await frameOf(page, at).locator("html").evaluate((root) => root.offsetHeight)).toBeLessThanOrEqual(180);
  }
});

test("a sheet in a tall frame opens on the reader's screen", async ({ page, site, host }) => {
  await wikiWith(["#/table?add=goblin:40&lang=en"], { page, site, host });
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeGreaterThan(2000);
  await frameOf(page, 0).getByTestId("more").click();
  await expect(frameOf(page, 0).locator("dialog[open]")).toBeInViewport({ ratio: 0.99 });
});

test("Share offers a button and a card, and remembers where the last one went", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=4d10`);
  await share(page, "MediaWiki", "In a sentence");
  expect((await pieces(page))[1]).toBe('<span data-hitdice="#/dice?f=4d10">4d10</span>');
  await page.getByRole("radio", { name: "The answer" }).check();
  await page.goto("about:blank");
  await page.goto(`${site.url}#/monster`);
  await page.getByTestId("menu").click();
  await page.locator("summary", { hasText: "Share and embed" }).click();
  await expect.poll(async () => (await pieces(page))[1]).toBe('<div data-hitdice="#/monster?hd=&amp;size=mini"></div>');
});
