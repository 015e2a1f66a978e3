import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { DIST, FIGHTER, bring, expect, hasPoints, press, shows, tap, test, unfold } from "./support/test.js";

const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });

/** From Long Story Short. The rules give a fighter 44. */
const sheet = (name, maximum, { current = maximum, classes = "Fighter", traits = "" } = {}) =>
  file(`${name}.json`, JSON.stringify({
    name: { value: name },
    info: { charClass: { value: classes }, level: { value: 5 } },
    stats: { con: { score: 14 } },
    vitality: { "hp-max": { value: maximum }, "hp-current": { value: current } },
    text: { traits: { value: { data: traits } } },
  }));

const BRAM = sheet("Bram", 44, { current: 30 });
const WRONG = sheet("Ada", 99);
const UNSURE = sheet("Odo", 53, { classes: "Паладин/Колдун", traits: "Tough" });
const CUT_OFF = file("cut.json", '{"name": {');

const pick = (page, ...files) => page.getByTestId("import").setInputFiles(files);
const hasCards = (page, names) => expect(page.getByTestId("import-name").locator("bdi")).toHaveText(names);

async function open(page, address) {
  await page.goto(address + FIGHTER);
  await shows(page, "max-hp", 44);
}

test("a bad file is named, the others go on, and the report puts problems first", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site.url);
  await unfold(page, "Sheets from files");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByTestId("import").press("Enter")]);
  await chooser.setFiles([BRAM, CUT_OFF, WRONG]);
  await hasCards(page, ["Bram", "Ada"]);
  await expect(page.getByRole("alert").filter({ hasText: "cut.json" })).toContainText("cut off");
  await press(page, "Copy the report for a chat");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^3 files.*\n• Ada.*\n• “cut.*\n• Bram/);
});

test("UTF-16 with its mark is read, and Windows-1251 is refused for its encoding", async ({ page, site }) => {
  const text = sheet("Ива", 44).buffer.toString();
  const inWindows1251 = Buffer.from(text.replace("Ива", "\xc8\xe2\xe0"), "latin1");
  await open(page, site.url);
  await pick(page, file("wide.json", Buffer.from(`\ufeff${text}`, "utf16le")), file("old.json", inWindows1251));
  await hasCards(page, ["Ива"]);
  await expect(page.getByRole("alert").filter({ hasText: "old.json" })).toContainText("not saved as UTF-8");
});

test("a file can be dropped on another page", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice`);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Bram.json"));
    return transfer;
  }, String(BRAM.buffer));
  await page.getByTestId("roll").dispatchEvent("dragenter", { dataTransfer });
  await expect(page.locator("html")).toHaveAttribute("data-dropping");
  await page.getByTestId("roll").dispatchEvent("drop", { dataTransfer });
  await hasCards(page, ["Bram"]);
  await expect(page.locator("html")).not.toHaveAttribute("data-dropping");
});

test("a file's text can be pasted", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site.url);
  await page.evaluate((text) => navigator.clipboard.writeText(text), String(BRAM.buffer));
  await page.keyboard.press("ControlOrMeta+v");
  await hasCards(page, ["Bram"]);
});

test("the same file twice is one card", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, BRAM);
  await hasCards(page, ["Bram"]);
  await page.getByTestId("import-more").setInputFiles([BRAM, WRONG]);
  await hasCards(page, ["Bram", "Ada"]);
});

test("the verdict follows a guess", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, UNSURE);
  await page.getByTestId("import-tough").check();
  await shows(page, "import-ours", 52);
  await page.getByTestId("import-levels").first().fill("4");
  await page.getByTestId("import-levels").last().fill("1");
  await shows(page, "import-verdict", "exact");
  await page.getByTestId("import-tough").uncheck();
  await shows(page, "import-verdict", "possible");
});

test("the calculator opens with the sheet's maximum to check", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, sheet("Ada", 34));
  await tap(page, "import-open");
  await shows(page, "sheet-cause", "con-missing");
  await shows(page, "max-hp", 44);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("on a phone the cause is in sight, above the verdict", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, site.url);
  await pick(page, sheet("Ada", 34), BRAM);
  await hasCards(page, ["Ada", "Bram"]);
  await shows(page, "import-cause", "con-missing");
  await expect(page.getByRole("dialog")).not.toContainText("The rules allow");
  const [cause, verdict, button] = await Promise.all(
    ["import-cause", "import-verdict", "import-add"].map((id) => page.getByTestId(id).first().boundingBox()),
  );
  expect(cause.y + cause.height).toBeLessThanOrEqual(Math.min(verdict.y, button.y));
});

test("a Pathfinder card shows the modifier", async ({ page, site }) => {
  const build = { name: "Oru", class: "Fighter", level: 3, abilities: { con: 14 }, attributes: { ancestryhp: 8, classhp: 10 } };
  await open(page, site.url);
  await pick(page, file("Oru.json", JSON.stringify({ build })));
  await shows(page, "import-con", 14);
  await expect(page.getByTestId("import-con")).toHaveText("+2");
});

test("a closed import can be opened again, but is no part of the next", async ({ page, site }) => {
  await open(page, site.url);
  await unfold(page, "Sheets from files");
  await pick(page, WRONG, BRAM);
  await hasCards(page, ["Ada", "Bram"]);
  await page.keyboard.press("Escape");
  await press(page, "Already read: 2");
  await hasCards(page, ["Ada", "Bram"]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await pick(page, sheet("Bram", 47));
  await hasCards(page, ["Bram"]);
  await shows(page, "import-sheet", 47);
});

test("the empty table takes files, unless it is embedded", async ({ page, site }) => {
  await page.goto(`${site.url}#/table`);
  await pick(page, BRAM);
  await hasCards(page, ["Bram"]);
  await tap(page, "import-add");
  await hasPoints(page, ["30/44"]);
  await page.goto("about:blank");
  await page.goto(`${site.url}#/table?embed=1`);
  await expect(page.getByTestId("more")).toBeVisible();
  await expect(page.getByTestId("import")).toHaveCount(0);
});

test("all go to the table with their wounds, and one Undo takes them back", async ({ page, site }) => {
  await open(page, site.url);
  await pick(page, BRAM, CUT_OFF, WRONG);
  await page.getByTestId("import-take-ours").check();
  await tap(page, "import-add");
  await hasPoints(page, ["30/44", "44/44"]);
  await tap(page, "undo");
  await hasPoints(page, []);
});

for (const [whom, points, changes] of [
  [undefined, ["30/44", "20/20"], ["Fighter 4 → Fighter 5", "Hit points: 36/36 → 30/44", "Dice left: d10 × 4 → d10 × 5"]],
  ["Odo", ["36/36", "30/44"], ["Fighter 2 → Fighter 5", "Hit points: 20/20 → 30/44", "Dice left: d10 × 2 → d10 × 5"]],
  ["Nobody: add as new", ["36/36", "20/20", "30/44"], []],
]) {
  test(`a card lists what it changes, and updates ${whom ?? "its namesake"}`, async ({ page, site }) => {
    await bring(page, site, "#/hp?name=Bram&class=fighter:4&con=14");
    await bring(page, site, "#/hp?name=Odo&class=fighter:2&con=14");
    await open(page, site.url);
    await pick(page, BRAM);
    if (whom) await page.getByTestId("import-update").selectOption({ label: whom });
    await hasCards(page, ["Bram"]);
    await expect(page.getByTestId("import-change")).toHaveText(changes.map((line) => new RegExp(`^${line.replaceAll(" ", "\\s")}$`)));
    await tap(page, "import-add");
    await hasPoints(page, points);
  });
}

test("51 files are refused, and 50 are read", async ({ page, site }) => {
  const files = Array.from({ length: 51 }, (_, number) => sheet(`Guard ${number}`, 44));
  await open(page, site.url);
  await pick(page, ...files);
  await expect(page.getByText("At most 50 files")).toBeVisible();
  await hasCards(page, []);
  await page.getByTestId("import-more").setInputFiles(files.slice(1));
  await expect(page.getByTestId("import-name")).toHaveCount(50);
  await expect(page.getByText("At most 50 files")).toBeHidden();
});

test("the first file ever is read with the host stopped", async ({ page, site }) => {
  site.caching = "no-store";
  await open(page, site.url);
  await shows(page, "offline-ready", true);
  await site.stop();
  await page.reload();
  await shows(page, "max-hp", 44);
  await pick(page, BRAM);
  await hasCards(page, ["Bram"]);
});

test("the single file reads sheets from a disk", async ({ page }) => {
  await open(page, pathToFileURL(resolve(DIST, "hitdice.html")).href);
  await pick(page, BRAM);
  await hasCards(page, ["Bram"]);
});

test("the readers are not asked for before the first answer", async ({ page, site }) => {
  const readers = () => site.sent.filter((name) => name.startsWith("readers"));
  site.stall = /^hitdice.*wasm$/;
  await page.goto(site.url + FIGHTER, { waitUntil: "commit" });
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  expect(readers()).toEqual([]);
  site.stall = undefined;
  site.resume();
  await shows(page, "offline-ready", true);
  expect(readers()).toHaveLength(2);
});

for (const [locale, colorScheme] of [["en-GB", "light"], ["ru-RU", "dark"]]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });
    test("the cards fit and have no axe violation", async ({ page, site }) => {
      await bring(page, site, "#/hp?name=Odo&class=fighter:2&con=14");
      await open(page, site.url);
      await pick(page, UNSURE, CUT_OFF, WRONG, sheet("W".repeat(60), 44));
      await expect(page.getByTestId("import-name")).toHaveCount(3);
      expect(await page.getByRole("dialog").evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    });
  });
}
