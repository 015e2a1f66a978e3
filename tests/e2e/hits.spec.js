// Hits with types and saves, and effects.
import { Player } from "./support/player.js";
import { stored } from "./support/storage.js";
import { PARTY, apply, expect, hasPoints, press, row, seat, selectGroup, shows, tap, test, unfold } from "./support/test.js";

const THORIN = "1-name=Thorin&1-class=fighter:5&1-con=14";

test("each row says beforehand what will be left and why, and the log says the same", async ({ page, site }) => {
  await seat(page, site, "add=wraith,hell-hound,ogre");
  await selectGroup(page, "Enemies");
  await page.getByTestId("amount").fill("28 fire");
  for (const [name, words] of [["Wraith", /67 → 53.*resists ½/], ["Hell Hound", /45 → 45.*immune/], ["Ogre", /59 → 31$/]]) {
    await expect(row(page, name)).toContainText(words);
  }
  await tap(page, "damage");
  await hasPoints(page, ["53/67", "45/45", "31/59"]);
  await expect(page.getByTestId("last-action")).toContainText(/resists ½.*67 − 14 = 53/);
  await page.getByTestId("amount").fill("5 banana");
  await expect(page.getByTestId("reminder")).toContainText("banana");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("chips give the type and overcome a condition, and a goblin has none", async ({ page, site }) => {
    const player = new Player(page, true);
    await seat(page, site, "add=werewolf,goblin");
    await player.choose("Goblin");
    await expect(page.locator(".concerns button")).toHaveCount(0);
    await player.choose("Werewolf");
    await player.enter("9");
    await player.press("slashing");
    await shows(page, "left", 58);
    await player.tap("overcomes");
    await shows(page, "left", 49);
    await player.tap("damage");
    await hasPoints(page, ["49/58", "7/7"]);
  });

  test("an effect goes on everyone selected in two taps", async ({ page, site }) => {
    const player = new Player(page, true);
    await seat(page, site, "add=goblin:2");
    await selectGroup(page, "Enemies");
    await player.tap("effects");
    await player.press("prone");
    await expect(page.getByTestId("creature")).toHaveText([/prone/, /prone/]);
  });
});

test("a save is rolled for the monsters, a player's is one tap, and any can be changed", async ({ page, site }) => {
  await seat(page, site, `${THORIN}&add=ogre:2`);
  await selectGroup(page, "Enemies");
  await row(page, "Thorin").click();
  const pressed = page.locator(".saves [aria-pressed=true]");
  await expect(pressed).toHaveCount(0);
  await tap(page, "hit-save");
  await page.getByTestId("save-dc").fill("30");
  await tap(page, "roll-saves");
  await expect(pressed).toHaveCount(2);
  for (const name of ["Thorin", "Ogre 2"]) await press(page, `${name}: the save is a success`);
  await apply(page, "damage", "20");
  await hasPoints(page, ["34/44", "39/59", "49/59"]);
});

test("burning is asked for at the turn, outlasts a reload, and ends after its rounds", async ({ page, site }) => {
  await seat(page, site, `${THORIN}&1-order=20&2-name=Ogre&2-max=59&2-order=10&turn=1`);
  await row(page, "Ogre").click();
  await tap(page, "effects");
  await page.getByRole("radio", { name: "Rounds" }).check();
  await page.getByTestId("effect-rounds").fill("1");
  await tap(page, "burning");
  await page.getByTestId("effect-amount").fill("4 fire");
  await tap(page, "add-effect");
  await tap(page, "next-turn");
  await stored(page);
  await page.reload();
  await hasPoints(page, ["44/44", "59/59"]);
  await page.getByTestId("due-yes").dblclick();
  await hasPoints(page, ["44/44", "55/59"]);
  await tap(page, "next-turn");
  await expect(page.getByTestId("last-action")).toContainText("ended: burning");
  await expect(row(page, "Ogre")).not.toContainText("burning");
});

test("a defence is added under More, with its amount and its exception", async ({ page, site }) => {
  await seat(page, site, "rules=pf2&1-name=Wisp&1-max=50");
  await tap(page, "details");
  await unfold(page, "Defences");
  await page.getByTestId("defence-type").selectOption("all");
  await page.getByTestId("defence-points").fill("4");
  await page.getByTestId("defence-except").fill("force");
  await tap(page, "add-defence");
  await press(page, "Close");
  await apply(page, "damage", "12 fire + 12 force");
  await shows(page, "current-hp", 30);
});

test("the attack panel heeds its target's defences and edition, after a reload too", async ({ page, site }) => {
  await seat(page, site, `${PARTY}&rules=5e24`);
  await page.goto(`${site.url}#/dice?f=8d6 fire&attack=5`);
  const aim = async (name) => {
    await page.getByTestId("attack-target").fill(name);
    await page.keyboard.press("Enter");
  };
  await expect(page.getByRole("button", { name: "Thorin" })).toBeVisible();
  await aim("troll");
  await expect(page.getByTestId("hp")).toHaveValue("94");
  await aim("fire elemental");
  await expect(page).toHaveURL(/immune=fire/);
  await page.reload();
  await shows(page, "round-damage", 0);
  await shows(page, "foe", "Fire Elemental");
});
