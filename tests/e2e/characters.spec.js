import { setDocuments, stored } from "./support/storage.js";
import { FIGHTER, apply, bring, entry, expect, hasPoints, inDetails, levelUp, newTab, painted, press, shows, tap, test, turnTo, undoMessage } from "./support/test.js";

const ROGUE = "#/hp?class=rogue:3&con=12";
const THORIN = `${FIGHTER}&name=Thorin`;
const MIRA = "#/hp?class=wizard:3&con=12&name=Mira";
const ROLLS = ["3", "7", "2", "6"];

const rollFields = (page) => page.getByTestId("level-roll");
const hasRolls = (page, rolls) => expect.poll(() => rollFields(page).evaluateAll((all) => all.map((one) => one.value))).toEqual(rolls);

/** Its maximum is 36. */
async function rollCleric(page, site) {
  await page.goto(`${site.url}#/hp?class=cleric:5&con=14&method=rolled`);
  for (const [at, roll] of ROLLS.entries()) await rollFields(page).nth(at).fill(roll);
  await shows(page, "max-hp", 36);
}

async function openFromList(page, kind, value) {
  await tap(page, "characters");
  await entry(page, kind, value).click();
}

for (const [event, displace] of Object.entries({
  "a link, and typing in Check my sheet": async (page, site) => {
    await page.goto(site.url + ROGUE);
    await tap(page, "ask-sheet");
    await page.getByTestId("sheet").fill("20");
  },
  "an Example": async (page) => {
    await tap(page, "ask-compare");
    await page.getByRole("button", { name: /^Example/ }).click();
  },
  "Back twice and an edit": async (page) => {
    await page.goBack();
    await page.goBack();
    await expect(page.getByTestId("class")).toHaveValue("rogue");
    await page.getByTestId("con").fill("10");
  },
  "New character": async (page) => {
    await tap(page, "characters");
    await tap(page, "new-character");
  },
})) {
  test(`a rolled cleric survives ${event}, and then a restart`, async ({ page, context, site }) => {
    await page.goto(site.url + ROGUE);
    await turnTo(page, "Dice");
    await rollCleric(page, site);
    await displace(page, site);
    await expect(page.getByTestId("class")).not.toHaveValue("cleric");
    await tap(page, "characters");
    await expect(entry(page, "recent", 36)).toBeVisible();
    await page.close();
    const later = await newTab(context, site.url);
    await openFromList(later, "recent", 36);
    await hasRolls(later, ROLLS);
  });
}

test("only Save changes a saved character, and Save as new adds another", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await turnTo(page, "Hit points");
  await openFromList(page, "character", "Thorin");
  await page.getByTestId("level").fill("6");
  await turnTo(page, "Table");
  await hasPoints(page, ["44/44"]);
  await turnTo(page, "Hit points");
  await tap(page, "save");
  await page.getByTestId("level").fill("7");
  await press(page, "Save as new");
  await hasPoints(page, ["52/52", "60/60"]);
});

test("after a level-up and a restart, a wizard does not take the fighter's place", async ({ page, context, site }) => {
  await bring(page, site, THORIN);
  await inDetails(page, "to-calculator");
  await levelUp(page);
  await tap(page, "save");
  await stored(page);
  await page.close();
  const later = await newTab(context, site.url);
  await later.getByTestId("class").selectOption("wizard");
  await later.getByTestId("level").fill("3");
  await tap(later, "to-table");
  await hasPoints(later, ["52/52", "20/20"]);
});

test("an opened character follows a level-up at the table, undone and taken again", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await inDetails(page, "to-calculator");
  await turnTo(page, "Table");
  await levelUp(page);
  await tap(page, "undo");
  await levelUp(page);
  await turnTo(page, "Hit points");
  await expect(page.getByTestId("level")).toHaveValue("6");
  await expect(page.getByTestId("save")).toBeDisabled();
});

test("a level is for the whole party, whoever is selected, and is one Undo", async ({ page, site }) => {
  await bring(page, site, THORIN);
  await bring(page, site, MIRA);
  await levelUp(page);
  await hasPoints(page, ["52/52", "22/22"]);
  await expect(page.getByTestId("targets")).toHaveText(/^\W?Mira\W?$/);
  await tap(page, "undo");
  await hasPoints(page, ["44/44", "17/17"]);
  await tap(page, "level-up");
  await page.getByRole("checkbox", { name: "Mira" }).uncheck();
  await tap(page, "level-up-confirm");
  await hasPoints(page, ["52/52", "17/17"]);
});

test("a roll that the die icon overwrote comes back with Undo", async ({ page, site }) => {
  // A d6 cannot show the same 9 again.
  await page.goto(`${site.url}#/hp?class=wizard:2&con=10&rolls=9`);
  await page.getByRole("button", { name: /: roll a d6/ }).click();
  await expect(rollFields(page)).toHaveValue(/^[1-6]$/);
  await undoMessage(page);
  await hasRolls(page, ["9"]);
});

test("typed rolls outlast a look at Fixed and a level by a roll", async ({ page, site }) => {
  await rollCleric(page, site);
  await page.getByRole("radio", { name: "Fixed" }).check();
  await tap(page, "level-up");
  await page.getByTestId("level-up-roll").fill("4");
  await tap(page, "level-up-confirm");
  await hasRolls(page, [...ROLLS, "4"]);
});

for (const [kept, link] of [
  ["the rolls", "#/hp?class=sorcerer:5,warlock:2&con=14&rolls=4,6,1,3/8,2"],
  ["the method", `${FIGHTER}&method=average`],
  ["the second build", `${FIGHTER}&vs-class=warlock:5&vs-con=14&vs-with=tough`],
]) {
  test(`looking through the editions keeps ${kept}`, async ({ page, site }) => {
    await page.goto(site.url + link);
    const fields = () => page.locator(".page").locator("input, select").evaluateAll((all) => all.map((one) => [one.value, one.checked]));
    await page.getByTestId("name").waitFor();
    const before = await fields();
    for (const rules of ["3.5", "2e", "4e", "5e"]) await page.getByTestId("rules").selectOption(rules);
    await expect.poll(fields).toEqual(before);
    for (const key of link.split(/[?&]/).slice(1)) await expect.poll(() => page.url()).toContain(key);
  });
}

test.describe("saving", () => {
  test("storage cleared under an open page is said, and written again", async ({ page, context, site }) => {
    await bring(page, site);
    await stored(page);
    const other = await newTab(context, `${site.url}icon.svg`);
    await other.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("hitdice").onsuccess = () => done(localStorage.clear()))));
    await expect(page.getByText("storage was cleared")).toBeVisible();
    await expect.poll(() => stored(page)).not.toBeNull();
    await page.reload();
    await shows(page, "current-hp", 44);
  });

  test("storage cleared without notice is written again by the next hit", async ({ page, site }) => {
    await bring(page, site);
    await stored(page);
    await setDocuments(page, {});
    await apply(page, "damage", "10");
    await expect(page.getByText("storage was cleared")).toBeVisible();
    await page.reload();
    await shows(page, "current-hp", 34);
  });

  test("two tabs that hit 50 times each at once lose no hit", async ({ page, context, site }) => {
    await bring(page, site, `${THORIN}&bonus=156`);
    const tabs = [page, await newTab(context, `${site.url}#/table`)];
    await entry(tabs[1], "creature", "Thorin").click();
    const hitFiftyTimes = async () => {
      const control = (id) => document.querySelector(`[data-testid="${id}"]`);
      for (let hits = 0; hits < 50; hits += 1) {
        control("amount").value = "1";
        control("amount").dispatchEvent(new Event("input", { bubbles: true }));
        await Promise.resolve();
        control("damage").click();
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      }
    };
    await Promise.all(tabs.map((tab) => tab.evaluate(hitFiftyTimes)));
    for (const tab of tabs) await shows(tab, "current-hp", 100);
    await page.reload();
    await shows(page, "current-hp", 100);
  });

  test("each tab has its own selection, after a reload too", async ({ page, context, site }) => {
    await bring(page, site, THORIN);
    await bring(page, site, MIRA);
    const other = await newTab(context, `${site.url}#/table`);
    await entry(other, "creature", "Thorin").click();
    await apply(other, "damage", "4");
    await hasPoints(page, ["40/44", "17/17"]);
    await shows(page, "current-hp", 17);
    await Promise.all([page.reload(), other.reload()]);
    await shows(page, "current-hp", 17);
    await shows(other, "current-hp", 40);
  });

  test("typing neither reads nor writes the saved document", async ({ page, site }) => {
    await bring(page, site, THORIN);
    await stored(page);
    await page.evaluate(() => {
      window.keys = [];
      for (const method of ["getItem", "setItem"]) {
        const own = Storage.prototype[method];
        Storage.prototype[method] = function (key, value) {
          window.keys.push(key);
          return own.call(this, key, value);
        };
      }
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...parts) {
        window.keys.push("the database");
        return transaction.apply(this, parts);
      };
    });
    await page.getByTestId("amount").pressSequentially("12");
    await inDetails(page, "to-calculator");
    for (const [field, text] of Object.entries({ name: "Oak", level: "6", con: "16" })) await page.getByTestId(field).fill(text);
    await shows(page, "max-hp", 58);
    await painted(page);
    const keys = await page.evaluate(() => window.keys);
    expect(keys).toContain("hitdice.hp");
    expect(keys).not.toContain("hitdice.saved");
    expect(keys).not.toContain("the database");
  });
});
