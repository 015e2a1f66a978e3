import { pieces } from "./support/share.js";
import { stored } from "./support/storage.js";
import { PARTY, apply, expect, hasPoints, press, row, seat, shows, tap, test, unfold } from "./support/test.js";

async function shareParty(page) {
  await tap(page, "share-table");
  await press(page.getByRole("dialog"), "The party");
  await expect(page.getByLabel("What to paste")).toHaveValue(/#\/table\?/);
  const [link] = await pieces(page);
  await press(page, "Close");
  return link;
}

async function hit(page, name, amount) {
  await row(page, name).click();
  await apply(page, "damage", amount);
}

const creatures = async (page) => JSON.parse(await stored(page)).campaigns[0].creatures;

test("a link carries the whole creature, but for its note", async ({ page, host, site }) => {
  const others = "6-name=Lidda&6-rules=3.5&6-class=rogue:1&6-con=10&7-name=Kyra&7-rules=pf2&7-class=cleric:1&7-con=10";
  await seat(page, site, `${PARTY}&${others}`);
  await hit(page, "Thorin", "20");
  await tap(page, "rest");
  await page.getByTestId("spend").first().click();
  await press(page, "Close");
  await tap(page, "details");
  await page.getByTestId("note").fill("a secret traitor");
  await page.getByTestId("exhaustion").fill("2");
  await unfold(page, "Change the maximum");
  await page.getByTestId("aid-slot").fill("2");
  await page.getByRole("button", { name: /^Aid/ }).click();
  await page.getByTestId("adjustment-name").fill("Bite");
  await page.getByTestId("adjustment").fill("3");
  await press(page, "Lower it");
  await press(page, "Close");
  await hit(page, "Mira", "60");
  await row(page, "Odo").click();
  await tap(page, "details");
  await page.getByTestId("shape-hp").fill("34");
  await tap(page, "shape");
  await hit(page, "Lidda", "12");
  await hit(page, "Kyra", "16");
  await apply(page, "heal", "1");
  await apply(page, "damage", "1");
  const sent = await creatures(page);
  expect(sent[0]).toMatchObject({ note: "a secret traitor", pools: { spent: [[10, 1]] }, effects: { length: 2 } });

  const link = await shareParty(page);
  expect(link).not.toContain("traitor");
  // Another port is another site, with storage of its own.
  await seat(page, await host(site.source), link.split("#/table?")[1]);
  expect((await creatures(page)).map((one) => ({ ...one, id: 0 }))).toEqual(sent.map((one) => ({ ...one, id: 0, note: undefined })));
  await row(page, "Mira").click();
  await shows(page, "status", "dead");
  await row(page, "Lidda").click();
  await shows(page, "current-hp", -6);
  await expect(row(page, "Kyra")).toContainText(/dying 2.*wounded 1/);
});

test("a party that is sent again updates its namesakes, and the offer says so", async ({ page, host, site }) => {
  const elsewhere = await host(site.source);
  await seat(page, elsewhere, PARTY);
  await seat(page, site, PARTY);
  await hit(page, "Thorin", "4");
  const link = (await shareParty(page)).replace(site.url, elsewhere.url);

  await page.goto(link);
  await expect(page.locator(".offer li").first()).toContainText(/40\/44.*updates the one here \(now 44\/44\)/);
  await tap(page, "accept");
  await hasPoints(page, ["40/44", "27/27", "38/38", "33/33", "55/55"]);
  await tap(page, "undo");
  await hasPoints(page, ["44/44", "27/27", "38/38", "33/33", "55/55"]);

  await page.goto(link);
  await page.getByTestId("offer-updates").uncheck();
  await expect(page.locator(".offer")).not.toContainText("updates the one here");
  await tap(page, "accept");
  await expect(page.getByTestId("creature")).toHaveCount(10);
});

test("with an offer unanswered, Share gives those whom it names", async ({ page, site }) => {
  await seat(page, site, "1-name=Thorin&1-class=fighter:5&1-con=14");
  await page.goto(`${site.url}#/table?add=ogre`);
  await expect(page.locator(".offer")).toContainText("Ogre");
  await tap(page, "share-table");
  await expect(page.getByRole("dialog")).toContainText(/Only the selected: \W?Thorin/);
  const [link] = await pieces(page);
  expect(link).toContain("1-name=Thorin");
  expect(link).not.toContain("ogre");
});

test("with nobody selected, Share says what to do and offers no link", async ({ page, site }) => {
  await seat(page, site, PARTY);
  await tap(page, "several");
  await tap(page, "share-table");
  await expect(page.getByRole("dialog")).toContainText("First choose whom");
  await expect(page.getByTestId("qr")).toBeHidden();
  expect(await pieces(page)).toEqual([]);
  await press(page, "Close");
  await page.setViewportSize({ width: 1280, height: 800 });
  await tap(page, "menu");
  await unfold(page, "Share and embed");
  await expect(page.getByRole("dialog")).toContainText("First choose whom");
  expect((await pieces(page)).join()).not.toContain("#/table");
});
