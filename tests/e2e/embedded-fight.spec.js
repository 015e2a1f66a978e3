import { documents, stored } from "./support/storage.js";
import { PARTY, expect, hasPoints, paste, row, selectGroup, shows, tap, test, undoMessage } from "./support/test.js";
import { frameOf, wikiWith } from "./support/wiki.js";

const AMBUSH = "#/table?group=Ambush&add=goblin:2,bugbear&lang=en";
const NO_STORAGE = "a reload starts this fight afresh";

async function embed(link, fixtures) {
  await wikiWith([link], fixtures);
  const frame = frameOf(fixtures.page, 0);
  await frame.getByTestId("creature").first().waitFor();
  return frame;
}

async function hit(frame, name, amount) {
  await row(frame, name).click();
  await frame.getByTestId("amount").fill(amount);
  await tap(frame, "damage");
}

const written = (page) => documents(page.frames()[1]);

test("it is kept over a reload, and its dice are not rolled anew", async ({ page, site, host }) => {
  const frame = await embed("#/table?add=goblin:2d4&lang=en", { page, site, host });
  const [before, count] = [await written(page), await frame.getByTestId("creature").count()];
  expect(Object.keys(before)).toEqual(["#/table?add=goblin:2d4"]);
  await page.reload();
  await expect(frame.getByTestId("creature")).toHaveCount(count);
  // The count may come up twice, but the creatures' ids would not.
  expect(await written(page)).toEqual(before);

  await hit(frame, "Goblin 1", "3");
  await written(page);
  await page.reload();
  await hasPoints(frame, ["4/7", ...Array(count - 1).fill("7/7")]);
  await expect(frame.getByText(NO_STORAGE)).toBeHidden();
});

test("Start over brings the fight back as it began, and can be undone", async ({ page, site, host }) => {
  const frame = await embed(AMBUSH, { page, site, host });
  await hit(frame, "Bugbear", "7");
  await tap(frame, "start-over");
  await hasPoints(frame, ["7/7", "7/7", "27/27"]);
  await undoMessage(frame);
  await hasPoints(frame, ["7/7", "7/7", "20/27"]);
  await tap(frame, "start-over");
  await written(page);
  await page.reload();
  await hasPoints(frame, ["7/7", "7/7", "27/27"]);
});

test("two fights on one page are kept apart", async ({ page, site, host }) => {
  await wikiWith(["#/table?add=ogre&lang=en", "#/table?add=ogre:2&lang=en"], { page, site, host });
  await hit(frameOf(page, 0), "Ogre", "9");
  await written(page);
  await page.reload();
  await hasPoints(frameOf(page, 0), ["50/59"]);
  await frameOf(page, 1).owner().scrollIntoViewIfNeeded();
  await hasPoints(frameOf(page, 1), ["59/59", "59/59"]);
});

test("in a sandbox it works, and says that it is not kept", async ({ page, site, host }) => {
  const source = `${site.url}hitdice.html${AMBUSH}&embed=1`;
  await page.goto((await host({ "index.html": `<iframe sandbox="allow-scripts" width="340" height="700" src="${source}"></iframe>` })).url);
  const frame = frameOf(page, 0);
  await expect(frame.getByText(NO_STORAGE)).toBeVisible();
  await hit(frame, "Goblin 1", "3");
  await hasPoints(frame, ["4/7", "7/7", "27/27"]);
  await expect(frame.getByRole("button", { name: "Download a backup" })).toBeHidden();
});

test("the reader brings a party by pasting its link into Add", async ({ page, site, host }) => {
  const frame = await embed(AMBUSH, { page, site, host });
  await tap(frame, "open-add");
  await expect(frame.getByText("paste its link here")).toBeVisible();
  await paste(page, frame.getByTestId("newcomer"), `${site.url}#/table?${PARTY}&1-hp=40`);
  await expect(frame.getByRole("dialog").getByRole("listitem")).toHaveCount(5);
  await tap(frame, "add");
  await hasPoints(frame, ["40/44", "27/27", "38/38", "33/33", "55/55", "7/7", "7/7", "27/27"]);
});

test("Open the full app carries the fight as it stands", async ({ page, context, site, host }) => {
  const frame = await embed(`${AMBUSH}&1-name=Thorin&1-class=fighter:5&1-con=14`, { page, site, host });
  await hit(frame, "Goblin 2", "3");
  await tap(frame, "order");
  for (const [at, number] of ["20", "15", "5"].entries()) await frame.getByTestId("initiative").nth(at).fill(number);
  await tap(frame, "start-fight");
  await tap(frame, "next-turn");
  const [full] = await Promise.all([context.waitForEvent("page"), frame.getByRole("link", { name: "Open the full app" }).click()]);
  await tap(full, "accept");
  await hasPoints(full, ["44/44", "7/7", "4/7", "27/27"]);
  await expect(full.getByTestId("creature").locator("i")).toHaveText(["20", "15", "15", "5"]);
  await shows(full, "turn", "Goblin 1");
  await selectGroup(full, "Ambush");
  await expect(full.getByTestId("targets")).toContainText("4 targets");
  expect(await stored(full)).toContain("Thorin");
});

for (const [kind, link] of [["fight", `#/table?${PARTY}&lang=en`], ["table", "#/table?lang=en"]]) {
  test(`an embedded ${kind} has no campaigns or backup, and no way to another page`, async ({ page, site, host }) => {
    await page.goto(`${site.url}#/table?${PARTY}`);
    await tap(page, "accept");
    await stored(page);
    const frame = await embed(link, { page, site, host });
    await expect(frame.locator("summary")).toHaveText([/Log/]);
    await expect(frame.getByRole("link")).toHaveText(["Open the full app"]);
    await row(frame, "Thorin").click();
    await tap(frame, "details");
    await expect(frame.getByTestId("remove")).toBeVisible();
    await expect(frame.getByTestId("to-calculator")).toBeHidden();
  });
}
