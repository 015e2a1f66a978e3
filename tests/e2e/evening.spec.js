import { Player } from "./support/player.js";
import { PARTY, expect, hasPoints, row, seat, shows, test } from "./support/test.js";

const header = (page, name) => page.locator(".group", { hasText: name });
const isTurnOf = (page, round, name) => expect(page.locator(`[data-testid=turn][data-round="${round}"]`)).toHaveAttribute("data-value", name);

async function prepare(player, group, monster, count) {
  const { page } = player;
  await player.tap("open-add");
  await player.type("newcomer", monster);
  await player.type("new-count", count);
  await page.getByTestId("group-choice").selectOption("new");
  await player.type("group-name", group);
  await player.tap("add");
}

/** The party goes first, in its own order: no monster here can roll 26. */
async function startFight(player) {
  const { page } = player;
  await player.tap("order");
  await player.tap("roll-initiative");
  await player.tap(page.getByTestId("initiative").first());
  for (const number of ["30", "29", "28", "27", "26"]) {
    await page.keyboard.type(number);
    await page.keyboard.press("Enter");
  }
  await player.tap("start-fight");
  await isTurnOf(page, 1, "Thorin");
}

async function pass(player, turns) {
  for (let turn = 0; turn < turns; turn += 1) await player.tap("next-turn");
}

async function endFight(player) {
  await player.open("order");
  await player.tap("end-fight");
  await player.tap("clear-fallen");
  await expect(player.page.getByTestId("turn")).toBeHidden();
}

async function ambush(player, taps) {
  const { page } = player;
  await startFight(player);
  await player.choose("Odo");
  await player.tap("concentrating");
  taps.hit = await player.count(() => player.hit("Goblin 1", "2"));
  await pass(player, 1);
  await isTurnOf(page, 1, "Mira");
  taps.fireball = await player.count(async () => {
    await player.tap("several");
    await player.tap(page.getByTestId("select-group").filter({ hasText: "Ambush" }));
    await player.press("Goblin 2: the save is a success");
    await player.deal("12");
  });
  await expect(row(page, "Goblin 2")).toContainText("1/7");
  await expect(page.getByTestId("fallen")).toContainText(/Goblin 1.*Goblin 3/);

  await pass(player, 4);
  await isTurnOf(page, 1, "Goblin 2");
  await player.hit("Odo", "24");
  await expect(row(page, "Odo")).toContainText("concentration DC 12");
  await player.tap("due-yes");
  await expect(row(page, "Odo")).toContainText("concentrating");
  for (const name of ["Thorin", "Mira", "Pip", "Brann"]) await player.hit(name, "10");
  await pass(player, 1);
  await isTurnOf(page, 2, "Thorin");
  await player.hit("Goblin 2", "5");
  await endFight(player);
  await hasPoints(page, ["34/44", "17/27", "14/38", "23/33", "45/55", "84/84"]);
}

async function shortRest(player, taps) {
  const { page } = player;
  taps.shortRest = await player.count(async () => {
    await player.tap("rest");
    for (let at = 0; at < 5; at += 1) await player.tap(page.getByTestId("spend").nth(at));
  });
  await expect(page.getByTestId("spend")).toHaveText(["d10 × 4", "d6 × 4", "d8 × 4", "d8 × 4", "d12 × 4"]);
  const odo = async () => parseInt(await row(page, "Odo").locator("b").textContent());
  const before = await odo();
  expect(before).toBeGreaterThanOrEqual(14 + 1 + 2);
  await player.type(page.getByTestId("hit-die-face").nth(2), "6");
  await player.tap(page.getByTestId("spend").nth(2));
  await expect.poll(odo).toBe(before + 6 + 2);
  taps.shortRest += await player.count(() => player.tap("short-rest"));
}

async function bridge(player) {
  const { page } = player;
  await player.tap(header(page, "Bridge").getByTestId("in-fight"));
  await startFight(player);
  await player.hit("Troll", "30");
  await pass(player, 5);
  await isTurnOf(page, 1, "Troll");
  await player.tap("due-yes");
  await expect(row(page, "Troll")).toContainText("64/84");
  await expect(page.getByTestId("due")).toBeHidden();
  await player.hit("Mira", "27");
  await player.choose("Troll");
  await pass(player, 2);
  await player.tap("success-1");
  await expect(row(page, "Mira")).toContainText(/✓\s1 ✕\s0/);
  await player.enter("5");
  await player.tap("heal");
  await shows(page, "current-hp", 5);
  await player.choose("Troll");
  await player.enter("64");
  await player.tap(page.getByTestId("damage-type").last());
  await player.tap("damage");
  await endFight(player);
}

for (const [device, hasTouch, viewport, counts] of [
  ["a phone", true, { width: 360, height: 740 }, { hit: 2, fireball: 5, shortRest: 7, levelUp: 2 }],
  ["a desktop", false, { width: 1280, height: 800 }, { hit: 2, fireball: 4, shortRest: 7, levelUp: 2 }],
]) {
  test.describe(`on ${device}`, () => {
    test.use({ hasTouch, viewport });

    test("five characters have two prepared fights, two rests and a level", async ({ page, site }) => {
      test.slow();
      const [player, taps] = [new Player(page, hasTouch), {}];
      await seat(page, site, PARTY);
      await prepare(player, "Ambush", "goblin", "3");
      await prepare(player, "Bridge", "troll", "1");
      await ambush(player, taps);
      await shortRest(player, taps);
      await page.reload();
      await bridge(player);
      await player.tap("rest");
      await player.tap("long-rest");
      await hasPoints(page, ["44/44", "27/27", "38/38", "33/33", "55/55"]);
      taps.levelUp = await player.count(async () => {
        await player.tap("level-up");
        await player.tap("level-up-confirm");
      });
      await hasPoints(page, ["52/52", "32/32", "45/45", "39/39", "65/65"]);
      expect(taps).toEqual(counts);
    });
  });
}
