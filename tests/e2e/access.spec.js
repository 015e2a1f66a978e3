import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { FIGHTER, PARTY, apply, control, expect, loaded, seat, shows, tap, test } from "./support/test.js";

const TABLE = readFileSync("tests/samples/stored-v1.json", "utf8");

/** Each is a link, what storage holds, and fields to spoil. */
const SCENES = {
  "hit points": ["#/hp?class=fighter:3,wizard:2&con=14&rolls=4,6/2,3&sheet=30&vs-class=monk:5&damage=2d6&open=odds"],
  "hit points, wrong": ["#/hp?class=fighter:30&con=x&rolls=40&sheet=y&theme=pink"],
  dice: ["#/dice?f=4d6kh3&target=15&vs=3d6", TABLE],
  "dice, wrong": ["#/dice?f=4d6%2B%2B(&target=x&vs=d", "{"],
  monsters: ["#/monster?rules=2e&hd=3%20to%207&group=6"],
  "monsters, wrong": ["#/monster?hd=many&group=600"],
  table: ["#/table", TABLE],
  "table, wrong": ["#/table", TABLE, ["amount"]],
  "table, empty and wrong": ["#/table", undefined, ["newcomer"]],
  "table, an offer": ["#/table?group=Ambush&add=goblin:2d4,bugbear", TABLE],
  "table, an offer that is wrong": ["#/table?add=gobiln"],
  "table, for the players": ["#/table?view=players", TABLE],
  "table, a view that is wrong": ["#/table?view=all"],
  "table, unreadable": ["#/table", "{"],
};

// A window of 640 px at 200% zoom has 320 px to lay the page out in.
const LOOKS = [
  { locale: "ru", colorScheme: "light", viewport: { width: 320, height: 400 } },
  { locale: "en", colorScheme: "dark", viewport: { width: 1100, height: 800 } },
];

const SHEETS = { "the menu": "menu", "the character list": "characters", "the level-up sheet": "level-up" };

async function unfoldAll(part) {
  const folded = part.locator("details:not([open]) > summary:visible");
  while (await folded.count()) await folded.first().press("Enter");
}

async function fitsAndPassesAxe(page) {
  const overflows = await page.locator("html, dialog[open]").evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  expect(Math.max(...overflows)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

for (const look of LOOKS) {
  test.describe(`${look.locale}, ${look.colorScheme}, ${look.viewport.width} px`, () => {
    test.use(look);
    for (const [name, [link, stored, spoiled = []]] of Object.entries(SCENES)) {
      test(`${name}: all unfolded, it fits and has no axe violation`, async ({ page, site }) => {
        if (stored) await page.addInitScript((stored) => localStorage.setItem("hitdice.saved", stored), stored);
        await page.goto(site.url + link);
        await loaded(page);
        if (link === "#/table" && stored === TABLE) await page.getByTestId("creature").first().click();
        await unfoldAll(page);
        for (const field of spoiled) await page.getByTestId(field).fill("?");
        expect((await page.locator(".app [role=alert]:not(:empty)").count()) > 0).toBe(name.endsWith("wrong"));
        await fitsAndPassesAxe(page);
      });
    }
    test("a fight and each of the table's sheets fit and have no axe violation", async ({ page, site }) => {
      test.slow();
      await seat(page, site, PARTY);
      await seat(page, site, "group=Bridge&add=troll,goblin:2");
      await tap(page, "order");
      await tap(page, "roll-initiative");
      await tap(page, "start-fight");
      await tap(page, "several");
      await page.getByTestId("select-group").first().click();
      await apply(page, "damage", "44");
      await page.getByTestId("amount").fill("8d6");
      await fitsAndPassesAxe(page);
      for (const opener of ["open-add", "order", "rest", "share-table", "details", "effects", "hit-save", "more"]) {
        await (await control(page, opener)).press("Enter");
        await expect(page.getByRole("dialog")).toBeVisible();
        await unfoldAll(page.getByRole("dialog"));
        await fitsAndPassesAxe(page);
        await page.keyboard.press("Escape");
      }
    });
    test("one character fits and has no axe violation, up and dying", async ({ page, site }) => {
      await seat(page, site, "1-name=Thorin&1-class=fighter:5&1-con=14&1-hp=20&1-temp=8&1-ac=18");
      await fitsAndPassesAxe(page);
      await apply(page, "damage", "30");
      await tap(page, "options");
      await fitsAndPassesAxe(page);
    });
    for (const [name, opener] of Object.entries(SHEETS)) {
      test(`${name}: open, it fits and has no axe violation`, async ({ page, site }) => {
        await page.addInitScript((stored) => localStorage.setItem("hitdice.saved", stored), TABLE);
        await page.goto(site.url + FIGHTER);
        // An edit gives the list an unsaved character.
        await page.getByTestId("con").fill("15");
        await tap(page, opener);
        await expect(page.getByRole("dialog")).toBeVisible();
        await unfoldAll(page.getByRole("dialog"));
        await fitsAndPassesAxe(page);
      });
    }
  });
}

test("on paper the calculator has its answer and working, and no control", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&open=levels&theme=dark`);
  await shows(page, "max-hp", 44);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByTestId("max-hp")).toHaveCSS("color", "rgb(39, 32, 25)");
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});
