import { stored } from "./support/storage.js";
import { add, addCampaign, apply, bring, control, expect, hasPoints, newTab, press, row, seat, shows, tap, test, turnTo, typeNewcomer, undoMessage, unfoldAtTable } from "./support/test.js";

const switchTo = async (page, index) => (await control(page, "table")).selectOption({ index });
const isOpen = (page, name) => expect(page.getByTestId("table").locator(":checked")).toContainText(name);

async function startFight(page) {
  await tap(page, "order");
  await page.getByRole("radio", { name: "Each alone" }).check();
  for (const [at, number] of ["20", "10"].entries()) await page.getByTestId("initiative").nth(at).fill(number);
  await tap(page, "start-fight");
}

/** The first has two ogres. Barovia has two goblins, and is left open. */
async function twoCampaigns(page, site) {
  await seat(page, site, "add=ogre:2");
  await addCampaign(page, "Barovia");
  await seat(page, site, "add=goblin:2");
}

/** A second tab, in Barovia. The first is then turned to the ogres. */
async function twoTabs(page, site) {
  await twoCampaigns(page, site);
  await stored(page);
  const other = await newTab(page.context(), `${site.url}#/table`);
  await hasPoints(other, ["7/7", "7/7"]);
  await switchTo(page, 0);
  await stored(page);
  return other;
}

test("Undo takes back the open campaign's hit, and leaves the other's later one", async ({ page, site }) => {
  await twoCampaigns(page, site);
  await apply(page, "damage", "3");
  await switchTo(page, 0);
  await row(page, "Ogre 1").click();
  await apply(page, "damage", "9");
  await switchTo(page, 1);
  await hasPoints(page, ["4/7", "7/7"]);
  await tap(page, "undo");
  await hasPoints(page, ["7/7", "7/7"]);
  await isOpen(page, "Barovia");
  await switchTo(page, 0);
  await hasPoints(page, ["50/59", "59/59"]);
  await tap(page, "undo");
  await hasPoints(page, ["59/59", "59/59"]);
});

test("a removed campaign comes back with Undo", async ({ page, site }) => {
  await twoCampaigns(page, site);
  await unfoldAtTable(page, "Campaigns");
  await press(page, "Remove this campaign");
  await hasPoints(page, ["59/59", "59/59"]);
  await undoMessage(page);
  await hasPoints(page, ["7/7", "7/7"]);
});

test.describe("two tabs", () => {
  test("a switch in one leaves the other, after a reload too", async ({ page, site }) => {
    const other = await twoTabs(page, site);
    await row(other, "Goblin 1").click();
    await apply(other, "damage", "3");
    await stored(other);
    for (const look of [() => {}, () => Promise.all([page.reload(), other.reload()])]) {
      await look();
      await hasPoints(page, ["59/59", "59/59"]);
      await hasPoints(other, ["4/7", "7/7"]);
    }
  });

  test("Next and Remove land on the tab's own campaign", async ({ page, site }) => {
    const other = await twoTabs(page, site);
    for (const tab of [page, other]) await startFight(tab);
    await tap(other, "next-turn");
    await expect(other.getByTestId("turn")).toContainText("Goblin 2");
    await row(other, "Goblin 1").click();
    await tap(other, "details");
    await row(page, "Ogre 2").click();
    await apply(page, "damage", "9");
    await tap(other, "remove");
    await hasPoints(other, ["7/7"]);
    await stored(other);
    await page.reload();
    await hasPoints(page, ["59/59", "50/59"]);
    await expect(page.getByTestId("turn")).toContainText("Ogre 1");
  });

  test("Remove this campaign takes the tab's own, whichever was opened last", async ({ page, site }) => {
    const other = await twoTabs(page, site);
    await unfoldAtTable(other, "Campaigns");
    await press(other, "Remove this campaign");
    await expect(page.getByTestId("table")).toBeHidden();
    for (const tab of [page, other]) await hasPoints(tab, ["59/59", "59/59"]);
  });

  test("a campaign that the other tab removes is announced, and its sheet closes", async ({ page, site }) => {
    const other = await twoTabs(page, site);
    await row(page, "Ogre 1").click();
    await tap(page, "details");
    await switchTo(other, 0);
    await unfoldAtTable(other, "Campaigns");
    await press(other, "Remove this campaign");
    await expect(page.getByText(/Another tab has removed the campaign.*This is now \W?Barovia/)).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
    await hasPoints(page, ["7/7", "7/7"]);
  });

  test("an open More sheet keeps the other tab's edits", async ({ page, context, site }) => {
    await seat(page, site, "add=ogre");
    await tap(page, "details");
    const other = await newTab(context, `${site.url}#/table`);
    await apply(other, "damage", "9");
    await tap(other, "details");
    await other.getByTestId("note").fill("owes us gold");
    await other.getByTestId("armour-class").fill("17");
    await expect(page.getByTestId("armour-class")).toHaveValue("17");
    await page.getByTestId("rename").fill("Grug");
    await press(page, "Close");
    await expect(other.getByTestId("rename")).toHaveValue("Grug");
    await page.reload();
    await shows(page, "creature", "Grug");
    await shows(page, "ac", 17);
    await hasPoints(page, ["50/59"]);
    await tap(page, "details");
    await expect(page.getByTestId("note")).toHaveValue("owes us gold");
  });
});

test.describe("a campaign's edition", () => {
  const AD_AND_D = "#/hp?rules=2e&class=fighter:3&con=14";

  test("comes from its first character, and is used by Add, the Monsters page and an attack's target", async ({ page, site }) => {
    await bring(page, site, AD_AND_D);
    await unfoldAtTable(page, "Campaigns");
    await expect(page.getByTestId("campaign-rules")).toHaveValue("2e");
    await press(page, "Close");
    await typeNewcomer(page, "HD 6+3");
    await expect(page.getByRole("dialog").getByLabel("Rules")).toHaveValue("2e");
    await tap(page, "add");
    await shows(page, "current-hp", 30);
    await turnTo(page, "Monsters");
    await expect(page.getByTestId("rules")).toHaveValue("2e");
    await page.goto(`${site.url}#/dice?f=1d8&attack=3`);
    await page.getByTestId("attack-target").fill("HD 6+3");
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/hp=30/);
  });

  test("can be changed, and under B/X a name with a bare number is hit points", async ({ page, site }) => {
    await bring(page, site);
    await unfoldAtTable(page, "Campaigns");
    await page.getByTestId("campaign-rules").selectOption("bx");
    await press(page, "Close");
    await add(page, "Бран 7");
    await hasPoints(page, ["44/44", "7/7"]);
    await turnTo(page, "Monsters");
    await expect(page.getByTestId("rules")).toHaveValue("bx");
  });

  test("is not that of a monster which is labelled with its own", async ({ page, site }) => {
    await bring(page, site, AD_AND_D);
    await page.goto(`${site.url}#/table?add=ogre`);
    await expect(page.locator(".offer li")).toContainText("5e");
    await tap(page, "accept");
    await expect(row(page, "Ogre")).toContainText("5e");
    await expect(row(page, "Fighter")).not.toContainText("2e");
    await unfoldAtTable(page, "Campaigns");
    await page.getByTestId("campaign-rules").selectOption("5e");
    await expect(row(page, "Ogre")).not.toContainText("5e");
  });
});
