// One character's own screen, a fight by keyboard, and the players' view.
import { Player } from "./support/player.js";
import { stored } from "./support/storage.js";
import { PARTY, add, addCampaign, apply, expect, hasPoints, painted, row, seat, shows, tap, test, typeNewcomer } from "./support/test.js";

// The news that the app works offline would take the last action's place, at a time of its own.
test.use({ serviceWorkers: "block" });

const THORIN = "1-name=Thorin&1-class=fighter:5&1-con=14";

test.describe("one character on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function fits(page) {
    await painted(page);
    expect(await page.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
    await expect(page.getByTestId("last-action")).toBeInViewport({ ratio: 1 });
  }

  test("takes twelve damage in three quick taps, and shows first what will be left", async ({ page, site }) => {
    await seat(page, site, `${THORIN}&1-temp=5&lang=ru`);
    await expect(page.getByRole("checkbox")).toHaveCount(0);
    await expect(page.getByTestId("amount")).toHaveAttribute("inputmode", "none");
    for (const key of ["key-1", "key-2"]) await page.getByTestId(key).tap();
    await shows(page, "left", 37);
    await page.getByTestId("damage").tap();
    await shows(page, "current-hp", 37);
    await fits(page);
  });

  for (const [rules, maximum, pip, status] of [["5e", 44, "success-3", "stable"], ["4e", 53, "failure-3", "dead"], ["pf2", 68, "dying-4", "dead"], ["3.5", 43, "stabilise", "stable"]]) {
    test(`is dying in ${rules}, where one tap decides`, async ({ page, site }) => {
      await seat(page, site, `${THORIN}&rules=${rules}&lang=ru`);
      await apply(page, "damage", String(maximum));
      await fits(page);
      await page.getByTestId(pip).tap();
      await shows(page, "status", status);
    });
  }

  test("heals by a hit die, Second Wind and a potion, and a short rest brings the wind back", async ({ page, site }) => {
    const player = new Player(page, true);
    const points = async () => Number(await page.getByTestId("current-hp").getAttribute("data-value"));
    await seat(page, site, `${THORIN}&1-hp=1`);
    await player.tap("remedies");
    await player.tap(page.getByTestId("potion").first());
    const [wind, potion] = [0, 1].map((at) => page.getByTestId("remedy").nth(at));
    for (const [button, least] of [["hit-die", 3], [wind, 6], [potion, 4]]) {
      const before = await points();
      await player.tap(button);
      await expect.poll(points).toBeGreaterThanOrEqual(before + least);
      await fits(page);
    }
    await stored(page);
    await page.reload();
    await expect(wind).toBeDisabled();
    await player.tap("rest");
    await player.tap("short-rest");
    await expect(wind).toBeEnabled();
    await expect(potion).toBeDisabled();
  });

  test("among others, a tap on the amount brings the digits and types none", async ({ page, site }) => {
    await seat(page, site, PARTY);
    await expect(page.getByTestId("key-0")).toBeHidden();
    await page.getByTestId("amount").tap();
    await expect(page.getByTestId("key-0")).toBeVisible();
    await expect(page.getByTestId("amount")).toHaveValue("");
  });
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the keyboard runs a fight", async ({ page, site }) => {
    const keys = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key).then(() => painted(page));
    };
    await seat(page, site, `${THORIN}&add=ogre:2,goblin`);
    await keys("i");
    await expect(page.getByTestId("initiative").first()).toBeFocused();
    await keys("2 0 Enter 1 0 Enter 5 Enter");
    await shows(page, "turn", "Thorin");
    await keys("ArrowDown Shift+ArrowDown 9 Enter n");
    await hasPoints(page, ["44/44", "50/59", "50/59", "7/7"]);
    await shows(page, "turn", "Ogre 1");
    await keys("s s ArrowDown Alt+ArrowUp 3 Shift+Enter");
    await expect(page.getByTestId("creature").locator("bdi")).toHaveText(["Thorin", "Ogre 1", "Goblin", "Ogre 2"]);
    await shows(page, "temp-hp", 3);
    await keys("z Control+z z");
    await shows(page, "turn", "Thorin");
    await keys("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  });

  test("the players' window follows the table, and holds no secret", async ({ page, context, site }) => {
    await seat(page, site, `${THORIN}&2-name=Assassin&2-max=78&2-hidden=1&add=ogre`);
    await seat(page, site, "group=Later&add=lich");
    await tap(page, "more");
    const [view] = await Promise.all([context.waitForEvent("page"), tap(page, "players")]);
    await expect(view.getByTestId("seen").locator("bdi")).toHaveText(["Thorin", "Ogre"]);
    await row(page, "Ogre").click();
    await tap(page, "details");
    await page.getByTestId("note").fill("a coward");
    await page.keyboard.press("Escape");
    await apply(page, "damage", "31");
    await expect(view.getByTestId("seen").last()).toContainText("bloodied");
    expect(await view.locator(".app").textContent()).not.toMatch(/Assassin|Lich|Later|coward|59|28|31/);
    await expect(view.getByRole("button")).toHaveCount(0);
    await addCampaign(page, "Barovia");
    await expect(view.getByTestId("seen")).toHaveCount(0);
  });
});

test("Add remembers its group, and one who waits is not made the target", async ({ page, site }) => {
  await seat(page, site, `${THORIN}&add=ogre`);
  await typeNewcomer(page, "goblin");
  await page.getByTestId("group-choice").selectOption("new");
  await page.getByTestId("group-name").fill("Later");
  await tap(page, "add");
  await add(page, "wolf");
  await expect(page.locator(".waiting .creature bdi")).toHaveText(["Goblin", "Wolf"]);
  await expect(page.getByTestId("targets")).toContainText("Thorin");
});

test("the turn scrolls into view, and a lair takes one", async ({ page, site }) => {
  await seat(page, site, "add=goblin:20");
  await tap(page, "open-add");
  await tap(page, "add-lair");
  await tap(page, "order");
  await page.getByTestId("initiative").first().fill("21");
  await tap(page, "start-fight");
  for (let turns = 0; turns < 20; turns += 1) await tap(page, "next-turn");
  await shows(page, "turn", "Lair");
  const gap = async () => {
    const [turn, pad] = await Promise.all([".roster .turn", ".pad"].map((part) => page.locator(part).boundingBox()));
    return pad.y - turn.y - turn.height;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
});
