import { Player } from "./support/player.js";
import { PARTY, apply, entry, expect, hasPoints, paste, press, row, seat, shows, tap, test } from "./support/test.js";

const HERO = "1-name=Thorin&1-class=fighter:5&1-con=14";
/** It has the turn. */
const brute = (keys) => `2-name=Brute&2-max=30&2-order=20&turn=2&${keys.replace(/(^|&)/g, "$12-")}`;
const CLUB = "action1-name=Club&action1-hit=5&action1-damage=7&action1-routine=2";

const rule = async (page, rulings) => {
  for (const [at, ruling] of rulings.entries()) await page.getByTestId("ruling").nth(at).selectOption(ruling);
};

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true });

  test("a turn is the target, the routine and its confirmation, and one Undo", async ({ page, site }) => {
    await seat(page, site, `${HERO}&1-ac=15&${brute(CLUB)}`);
    const player = new Player(page, true);
    await player.choose("Thorin");
    await player.tap("routine");
    await rule(page, ["hit", "half"]);
    await shows(page, "attack-left", 34);
    await player.tap("confirm-attack");
    await hasPoints(page, ["30/30", "34/44"]);
    await player.tap("undo");
    await hasPoints(page, ["30/30", "44/44"]);
  });

  test("a breath takes its targets afterwards, and is spent", async ({ page, site }) => {
    const breath = "action1-name=Breath&action1-save=dex 12&action1-save-damage=10 fire&action1-area=1&action1-limit=1/day";
    await seat(page, site, `${HERO}&${brute(breath)}&3-name=Mira&3-class=wizard:5&3-con=12`);
    const player = new Player(page, true);
    await player.tap("power");
    await player.tap(page.getByTestId("select-group").first());
    await player.tap(page.getByTestId("save-success").first());
    await player.tap("damage");
    await hasPoints(page, ["30/30", "39/44", "17/27"]);
    await page.reload();
    await expect(page.getByTestId("power")).toBeDisabled();
  });
});

test("an unknown armour class is asked for once, and Back deals nothing", async ({ page, site }) => {
  await seat(page, site, `${HERO}&${brute(CLUB)}`);
  await row(page, "Thorin").click();
  await page.keyboard.press("m");
  await expect(page.getByTestId("confirm-attack")).toBeDisabled();
  await page.getByTestId("ask-ac").pressSequentially("18");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("confirm-attack")).toBeFocused();
  await expect(page.getByTestId("confirm-attack")).toBeEnabled();
  await page.goBack();
  await hasPoints(page, ["30/30", "44/44"]);
  await shows(page, "ac", 18);
  await tap(page, "routine");
  await expect(page.getByTestId("strike")).toHaveCount(2);
  await expect(page.getByTestId("ask-ac")).toHaveCount(0);
  await rule(page, ["hit", "miss"]);
  await page.getByTestId("confirm-attack").dblclick();
  await hasPoints(page, ["30/30", "37/44"]);
});

test("a pasted action is corrected, another is added, and both reach the table", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await paste(page, page.getByTestId("hd"), "Mire\nAC 12\nHP 9 (2d8)\nActions\nBite. Melee Attack Roll: +3. Hit: 4 (1d8) acid damage.\nHowl. It is loud.");
  await expect(page.getByTestId("unread")).toContainText("Howl");
  await page.getByRole("button", { name: /^Change .?Bite/ }).click();
  await page.getByTestId("action-name").fill("Gnaw");
  await tap(page, "keep-action");
  await tap(page, "add-action");
  await page.getByTestId("action-name").fill("Spit");
  await page.getByTestId("action-damage").fill("2d4 banana");
  await expect(page.getByTestId("keep-action")).toBeDisabled();
  await page.getByTestId("action-damage").fill("2d4 acid");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/action2-name=Spit/);
  await page.reload();
  await expect(entry(page, "action", "Gnaw")).toBeVisible();
  await tap(page, "to-table");
  await tap(page, "details");
  await page.locator("summary", { hasText: "Actions and saves" }).click();
  await expect(page.getByTestId("action")).toHaveText([/Gnaw/, /Spit/]);
});

test("three fights are prepared, and the verdict follows each tap", async ({ page, site }) => {
  await seat(page, site, `${PARTY}&1-ac=18`);
  await tap(page, "open-add");
  await tap(page, "prepare");
  const find = async (text) => {
    await page.getByTestId("find-monster").fill(text);
    await page.keyboard.press("Enter");
  };
  await find("1 troll, 2 goblins");
  await shows(page, "group-xp", 1900);
  await shows(page, "difficulty", "hard");
  await entry(page, "kind", "Goblin").getByTestId("fewer").click();
  await shows(page, "difficulty", "medium");
  await expect(page.locator('[data-testid="threat"][data-value]')).toHaveCount(1);
  await page.getByTestId("ask-ac").first().pressSequentially("12");
  await expect(page.locator('[data-testid="threat"][data-value]')).toHaveCount(2);
  await page.getByTestId("rename-group").fill("Bridge");
  await page.keyboard.press("Tab");
  await tap(page, "copy-group");
  await expect(page.getByTestId("rename-group")).toHaveValue("Bridge 2");
  await tap(page, "next-group");
  await find("undead cr 13");
  await entry(page, "found", "Vampire").getByTestId("add-found").click();
  await shows(page, "group-xp", 10000);
  await press(page, "Close");
  await expect(page.getByTestId("outlook")).toHaveText(["medium", "medium", "deadly"]);
});

test("the index is browsed, and its rows add to the group that is being prepared", async ({ page, site }) => {
  await seat(page, site, PARTY);
  await page.goto(`${site.url}#/monster`);
  await page.getByTestId("browse-type").selectOption("giant");
  await page.getByTestId("browse-challenge").selectOption("2");
  await expect(page.getByTestId("found")).toHaveCount(1);
  await page.getByTestId("add-found").click({ clickCount: 2 });
  await tap(page, "prepared");
  await shows(page, "group-xp", 900);
});

test("a wizard meets a cat once the armour class is given", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp?class=wizard:1&con=1&damage=cat`);
  await expect(page.getByTestId("drop-chance")).not.toHaveAttribute("data-value");
  await page.getByTestId("own-ac").fill("11");
  await shows(page, "drop-chance", 0.5);
});

test("a routine takes neither one of several targets nor the fallen", async ({ page, site }) => {
  await seat(page, site, `${HERO}&1-ac=15&${brute(CLUB)}&3-name=Rat&3-max=1&3-ac=10`);
  await row(page, "Thorin").click();
  await row(page, "Rat").click({ modifiers: ["Shift"] });
  await tap(page, "routine");
  await expect(page.locator(".pad [role=alert]")).not.toBeEmpty();
  await row(page, "Rat").click();
  await apply(page, "damage", "5");
  await tap(page, "routine");
  await expect(page.locator(".pad [role=alert]")).not.toBeEmpty();
  await expect(page.getByTestId("strike")).toHaveCount(0);
});

test("a monster's card adds to the group being prepared, and exporting that selects no targets", async ({ page, site }) => {
  await seat(page, site, PARTY);
  await row(page, "Odo").click();
  await page.goto(`${site.url}#/monster?hd=cr 1/8`);
  await page.locator(".browse li").getByRole("button").nth(1).click();
  await page.getByTestId("hd").fill("2 trolls");
  await tap(page, "to-prepared");
  await expect(page.locator(".kinds output")).toHaveText(["1", "2"]);
  await tap(page, "share-group");
  await expect(page.getByTestId("qr")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".roster .creature[aria-pressed=true]")).toHaveAttribute("data-value", "Odo");
});

test("Back while a field has the focus breaks nothing, and keeps a group's name", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice`);
  await seat(page, site, `${PARTY}&add=ogre`);
  await tap(page, "outlook");
  await page.getByTestId("rename-group").pressSequentially("Bridge");
  await page.goBack();
  await expect(page.locator(".roster")).toContainText("Bridge");
  await page.getByTestId("amount").pressSequentially("4");
  await page.goBack();
  await expect(page.getByTestId("formula")).toBeVisible();
  await expect(page.locator("#crash")).toBeHidden();
});
