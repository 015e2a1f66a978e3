// Random walks through the app, the same on every run. For other and longer ones:
//     MONKEY_SEEDS=7,20-29 MONKEY_STEPS=200 npx playwright test monkey --no-deps
import { Monkey } from "./support/monkey.js";
import { besideTheApp, documents, setDocuments, stored } from "./support/storage.js";
import { FIGHTER_FILE } from "./support/sheet.js";
import { MULTICLASS, PARTY, add, addCampaign, bring, expect, loaded, newTab, painted, row, seat, tap, test } from "./support/test.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 25);
const SEEDS = (process.env.MONKEY_SEEDS ?? "1-9").split(",").flatMap((range) => {
  const [first, last = first] = range.split("-").map(Number);
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
});
/** Opening a link afresh takes as long as several moves. */
const STEPS_BETWEEN_COMPARISONS = 5;

// A seed also picks its start and its device. Their numbers share no factor, so all pairs come up.
const STARTS = [
  ["a fight", (page, site) => seat(page, site, `${PARTY}&1-hp=0&2-hp=3&add=goblin:3,troll`)],
  ["a saved character", (page, site) => bring(page, site, MULTICLASS).then(() => page.goBack())],
  ["an attack", (page, site) => page.goto(`${site.url}#/dice?f=2d6+3&attack=5&ac=15&hp=20`)],
  ["a monster", (page, site) => page.goto(`${site.url}#/monster?hd=troll&group=3`)],
  ["other editions", (page, site) => seat(page, site, "rules=pf2&1-name=Kyra&1-class=cleric:3&1-hp=2&2-name=Lidda&2-rules=3.5&2-class=rogue:2&2-hp=1")],
  ["a monster's turn", async (page, site) => {
    await seat(page, site, `${PARTY}&1-ac=15&6-name=Hound&6-max=45&6-actions=5e/hell-hound&6-order=20&turn=6`);
    await row(page, "Thorin").click();
  }],
  ["a group's outlook", (page, site) => seat(page, site, `${PARTY}&add=wyvern,kobold:3`).then(() => tap(page, "outlook"))],
  ["a file", async (page, site) => {
    await page.goto(site.url + MULTICLASS);
    await page.getByTestId("import").setInputFiles(FIGHTER_FILE);
    await page.getByTestId("import-name").waitFor();
  }],
  ["two campaigns in two tabs", async (page, site) => {
    await seat(page, site, `${PARTY}&add=troll`);
    const other = await newTab(page.context(), `${site.url}#/table?lang=en`);
    await addCampaign(other, "Golarion");
    await add(other, "2 ogres");
    await page.bringToFront();
  }],
];
const DEVICES = [
  ["a phone", { hasTouch: true, isMobile: true, locale: "ru-RU" }],
  ["a desktop", { viewport: { width: 1280, height: 800 } }],
];

/** No link holds these: a roll, the state of the cache, and how far the index has been unrolled. */
const NOT_IN_A_LINK = ["total", "dice-sum", "per-die", "die", "offline-ready", "found"];
const REMOVES = /“(remove|delete|clear the fallen|undo|fewer|меньше|убрать|удалить|отменить)/i;

/** The values of each test id. One that has no result is there too, with none. */
const results = (page) =>
  page.evaluate((skipped) => {
    // These follow from the amount that is being typed.
    const ids = location.hash.startsWith("#/table") ? [...skipped, "drop-chance", "death-chance", "left"] : skipped;
    const found = {};
    // Nor does a link say whether the fallen are unfolded.
    for (const { dataset } of document.querySelectorAll("[data-testid]:not(dialog *, :has(> [data-testid=fallen]) + ul *)")) {
      if (!ids.includes(dataset.testid)) (found[dataset.testid] ??= []).push(...(dataset.value === undefined ? [] : [dataset.value]));
    }
    return found;
  }, NOT_IN_A_LINK);

/** Opens the page's link in another browser, which is given the same storage. */
async function expectSameAfresh(page, fresh, site) {
  const [link, ...storages] = await page.evaluate(() => [location.href, { ...localStorage }, { ...sessionStorage }]);
  await besideTheApp(fresh, site);
  await setDocuments(fresh, await documents(page));
  await fresh.evaluate((copies) => {
    for (const [at, storage] of [localStorage, sessionStorage].entries()) {
      storage.clear();
      Object.assign(storage, copies[at]);
    }
  }, storages);
  await fresh.goto(link);
  await loaded(fresh);
  await fresh.locator("main details").evaluateAll((panels) => panels.forEach((panel) => (panel.open = true)));
  await painted(fresh);
  const [here, afresh] = [await results(page), await results(fresh)];
  // What is folded away on either side is not in the page.
  const common = (found) => Object.fromEntries(Object.entries(found).filter(([id]) => id in here && id in afresh));
  expect(common(here), "the results are those of the link opened afresh").toEqual(common(afresh));
}

const keptIn = ({ campaigns = [], monsters = [], rolls = [] }) => [
  ...campaigns.flatMap(({ id, creatures = [] }) => [`campaign ${id}`, ...creatures.map((one) => `creature ${one.id} of campaign ${id}`)]),
  ...monsters.map(({ name }) => `monster ${JSON.stringify(name)}`),
  ...rolls.map(({ name }) => `roll ${name}`),
];

function expectNothingLost(before, after, kind, step) {
  if (kind === "travel") return expect(after, "moving about leaves what is saved alone").toEqual(before);
  if (kind === "press" && REMOVES.test(step)) return;
  const kept = keptIn(after);
  expect(keptIn(before).filter((one) => !kept.includes(one)), "nothing vanishes unasked").toEqual([]);
}

for (const seed of SEEDS) {
  const [[start, begin], [device, options]] = [STARTS[seed % STARTS.length], DEVICES[seed % DEVICES.length]];

  test.describe(() => {
    test.use({ ...options, serviceWorkers: "block", reducedMotion: "reduce", actionTimeout: 15_000 });

    test(`monkey ${seed} breaks nothing on ${device}, starting from ${start}`, async ({ browser, page, site, hasTouch }) => {
      test.setTimeout(60_000 + STEPS * 2000);
      const saved = async () => JSON.parse(await stored(page)) ?? {};
      const [monkey, fresh, errors] = [new Monkey(page, hasTouch, seed), await browser.newPage(), []];
      for (const one of [page, fresh]) one.on("pageerror", (error) => errors.push(error.message));
      await Monkey.prepare(page, seed);
      await begin(page, site);
      await loaded(page);
      try {
        for (let step = 1, before = await saved(); step <= STEPS; step++) {
          const kind = await monkey.move();
          const after = await saved();
          expect(await page.locator("#crash").isVisible(), "the crash screen is on show").toBe(false);
          expectNothingLost(before, after, kind, monkey.steps.at(-1));
          if ((STEPS - step) % STEPS_BETWEEN_COMPARISONS === 0) await expectSameAfresh(page, fresh, site);
          expect(errors, "no error is left uncaught").toEqual([]);
          before = after;
        }
      } catch (cause) {
        const steps = monkey.steps.map((step, at) => `${at + 1}. ${step}`).join("\n");
        throw new Error(`MONKEY_SEEDS=${seed} MONKEY_STEPS=${monkey.steps.length}\n${steps}\nat ${page.url()}`, { cause });
      } finally {
        await fresh.close();
      }
    });
  });
}
