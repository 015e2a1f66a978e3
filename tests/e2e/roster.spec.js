import { pieces } from "./support/share.js";
import { stored } from "./support/storage.js";
import { PARTY, apply, bring, expect, hasPoints, painted, press, row, seat, selectGroup, shows, tap, test, unfoldAtTable } from "./support/test.js";

// The news that the app works offline would take the last action's place, at a time of its own.
test.use({ serviceWorkers: "block" });

async function expectAbovePad(page) {
  const [rows, pad] = [page.getByTestId("creature"), page.locator(".pad")];
  await expect(rows).toHaveCount(8);
  for (const part of [rows.first(), rows.last(), page.getByTestId("damage")]) await expect(part).toBeInViewport({ ratio: 1 });
  const last = await rows.last().boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual((await pad.boundingBox()).y + 1);
}

test("eight rows and the pad fit 360 × 740, in a fight", async ({ page, site }) => {
  await seat(page, site, PARTY);
  await seat(page, site, "group=Ambush&add=goblin:3");
  await tap(page, "order");
  await tap(page, "start-fight");
  await expectAbovePad(page);
});

test("on a desktop the card stands beside the list, and a number typed after choosing a row is the amount", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await seat(page, site, PARTY);
  await seat(page, site, "add=ogre");
  const [list, card] = await Promise.all([".roster", ".vitals"].map((part) => page.locator(part).boundingBox()));
  expect(card.x).toBeGreaterThanOrEqual(list.x + list.width);
  await row(page, "Ogre").click();
  await page.keyboard.type("12");
  await expect(page.getByTestId("amount")).toHaveValue("12");
  await page.keyboard.press("Enter");
  await shows(page, "current-hp", 47);
  await expect(page.locator(".log li").first()).toBeInViewport();
});

test("the selection reaches another browser, without the secret dragon", async ({ page, browser, site }) => {
  await seat(page, site, PARTY);
  await apply(page, "damage", "4");
  await seat(page, site, "group=Secret&add=adult-red-dragon");
  await selectGroup(page, "The party");
  await tap(page, "share-table");
  await expect(page.getByTestId("qr")).toBeVisible();
  const [link] = await pieces(page);
  for (const venue of await page.getByLabel("Where is it going?").locator("option").allTextContents()) {
    await page.getByLabel("Where is it going?").selectOption({ label: venue });
    for (const format of [undefined, ...(await page.locator(".share").getByRole("radio").all())]) {
      await format?.check();
      await painted(page);
      const text = (await pieces(page)).join();
      expect(text).toContain("Thorin");
      expect(text).not.toMatch(/dragon|secret/i);
    }
  }

  const phone = await browser.newPage({ locale: "en-GB" });
  await phone.goto(link);
  await expect(phone.locator(".offer li")).toHaveCount(5);
  expect(await stored(phone)).toBeNull();
  await tap(phone, "accept");
  await hasPoints(phone, ["40/44", "27/27", "38/38", "33/33", "55/55"]);
  await phone.close();
});

test("an offer with an unknown name gives the nearest, and adds nothing", async ({ page, site }) => {
  await page.goto(`${site.url}#/table?add=bugbear,gobiln`);
  await expect(page.locator(".offer").getByRole("alert")).toContainText("Goblin");
  await expect(page.getByTestId("accept")).toBeHidden();
});

test("each campaign keeps its own table, and the switcher comes with the second", async ({ page, site }) => {
  await bring(page, site);
  const switcher = page.getByTestId("table");
  await expect(switcher).toBeHidden();
  await unfoldAtTable(page, "Campaigns");
  await page.getByTestId("table-name").fill("Barovia");
  await tap(page, "add-table");
  await hasPoints(page, []);
  await page.getByTestId("newcomer").fill("Guard 12");
  await tap(page, "add");
  await stored(page);
  await page.reload();
  await hasPoints(page, ["12/12"]);
  await tap(page, "more");
  await switcher.selectOption({ index: 0 });
  await hasPoints(page, ["44/44"]);
});

test("a critical hit does not stay ticked while it is hidden", async ({ page, site }) => {
  await bring(page, site);
  await apply(page, "damage", "44");
  const critical = page.getByTestId("critical");
  await tap(page, "options");
  await critical.click();
  await tap(page, "undo");
  await expect(critical).toBeHidden();
  await apply(page, "damage", "44");
  await tap(page, "options");
  await critical.click();
  await press(page, "Rolled a 20");
  await expect(critical).toBeHidden();
  await apply(page, "damage", "1");
  await apply(page, "damage", "1");
  await expect(page.locator(".pips [aria-pressed=true]")).toHaveCount(1);
});

test("½ does not come back after Undo for another creature", async ({ page, site }) => {
  await seat(page, site, "add=ogre:2");
  await tap(page, "options");
  await press(page, "Half");
  await apply(page, "damage", "10");
  await hasPoints(page, ["54/59", "59/59"]);
  await row(page, "Ogre 2").click();
  await tap(page, "undo");
  await tap(page, "options");
  await expect(page.getByRole("button", { name: "Half", exact: true })).toHaveAttribute("aria-pressed", "false");
  await apply(page, "damage", "10");
  await hasPoints(page, ["59/59", "49/59"]);
});

test("after a fireball each concentration DC is in sight", async ({ page, site }) => {
  await seat(page, site, PARTY);
  for (const name of ["Odo", "Brann"]) {
    await row(page, name).click();
    await tap(page, "concentrating");
  }
  await selectGroup(page, "The party");
  await apply(page, "damage", "26");
  for (const name of ["Odo", "Brann"]) {
    const remarks = row(page, name).locator("small");
    await expect(remarks).toContainText("DC 13");
    expect(await remarks.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  }
});

test("a long status leaves a name its one line at 360 px", async ({ page, site }) => {
  await seat(page, site, `${PARTY}&lang=ru`);
  const name = row(page, "Thorin").locator("bdi");
  const before = await name.boundingBox();
  await apply(page, "damage", "44");
  await tap(page, "stabilise");
  await shows(page, "status", "stable");
  expect((await name.boundingBox()).height).toBe(before.height);
  expect(await name.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
});

test("a Hebrew name leaves the sum reading from left to right", async ({ page, site }) => {
  await seat(page, site, "1-name=שומר&1-max=12");
  await apply(page, "damage", "3");
  const news = page.locator(".news .last");
  await expect(news).toContainText("12 − 3 = 9");
  const [from, to] = await news.evaluate((line) => {
    const text = [...line.childNodes].find((node) => node.textContent.includes("12"));
    return ["12", "9"].map((number) => {
      const [range, at] = [new Range(), text.textContent.indexOf(number)];
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    });
  });
  expect(from).toBeLessThan(to);
});

test("typed initiatives outlive a reload, and blank monsters are rolled for at the start", async ({ page, site }) => {
  await seat(page, site, "1-name=Thorin&1-class=fighter:5&add=goblin");
  await tap(page, "order");
  await page.getByRole("textbox", { name: "Thorin" }).fill("99");
  await page.reload();
  await tap(page, "order");
  await tap(page, "start-fight");
  await expect(page.getByTestId("creature").locator("i")).toHaveText(["99", /^\d+$/]);
});

test("a group that stands by leaves the selection", async ({ page, site }) => {
  await seat(page, site, "1-name=Thorin&1-class=fighter:5&1-con=14");
  await seat(page, site, "group=Ambush&add=goblin:2");
  await tap(page, "in-fight");
  await expect(page.getByTestId("targets")).not.toContainText("Goblin");
});
