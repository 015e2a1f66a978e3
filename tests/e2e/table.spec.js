import { readFileSync } from "node:fs";
import { allowWrites, besideTheApp, documents, oldText, refuseWrites, setDocuments, setOldText, stored } from "./support/storage.js";
import { apply, bring, entry, expect, hasPoints, levelUp, painted, press, selectGroup, shows, tap, test, unfoldAtTable } from "./support/test.js";

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

const restore = (page, content) =>
  page.getByTestId("restore").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("a whole fight is played offline, with a reload in the middle", async ({ page, site }) => {
  await bring(page, site);
  await shows(page, "offline-ready", true);
  await site.stop();

  await page.getByRole("link", { name: "Monsters" }).click();
  await page.getByTestId("hd").fill("<i>Goblin</i>\nHit Points 7 (2d6)");
  await page.getByTestId("group").fill("2");
  await page.getByTestId("to-table").click();
  await selectGroup(page, "Enemies");
  await entry(page, "creature", "Fighter").click();
  await press(page, "<i>Goblin</i> 2: the save is a success");
  await apply(page, "damage", "8d1+2");
  await hasPoints(page, ["34/44", "0/7", "2/7"]);

  await entry(page, "creature", "Fighter").click();
  await apply(page, "damage", "40");
  await page.reload();
  await shows(page, "status", "dying");
  await press(page, "Rolled a 20");
  await tap(page, "rest");
  await page.getByTestId("hit-die-face").fill("6");
  await tap(page, "spend");
  await press(page, "Close");
  await shows(page, "current-hp", 9);

  await page.reload();
  for (const hp of [1, 0, 34, 44]) {
    await page.getByTestId("undo").click();
    await shows(page, "current-hp", hp);
  }
});

test("a character levels up at the table, after a reload too, and keeps its wounds", async ({ page, site }) => {
  await bring(page, site);
  await apply(page, "damage", "10");
  await page.reload();
  await levelUp(page);
  await hasPoints(page, ["42/52"]);
});

test("two tabs build on each other's changes", async ({ page, context, site }) => {
  await bring(page, site);
  const other = await context.newPage();
  await other.goto(`${site.url}#/table`);
  await apply(page, "damage", "10");
  await shows(other, "current-hp", 34);
  await apply(other, "damage", "4");
  await shows(page, "current-hp", 30);
  await page.getByTestId("undo").click();
  await shows(other, "current-hp", 34);
});

const PLACES = {
  "the database": { write: (page, library) => setDocuments(page, { library }), read: stored },
  localStorage: { write: setOldText, read: oldText },
};

for (const [place, { write, read }] of Object.entries(PLACES)) {
  for (const [data, reason] of [
    ['{"app":"hitdice","version":1,"creatures":[{"na', "cut off"],
    ['{"app":"hitdice","version":4}', "a newer version wrote it"],
  ]) {
    test(`saved data in ${place} is left untouched and offered as a download: ${reason}`, async ({ page, site }) => {
      await besideTheApp(page, site);
      await write(page, data);
      const before = await documents(page);
      await bring(page, site);
      await apply(page, "damage", "10");
      await shows(page, "current-hp", 34);
      await expect(page.getByText(reason)).toBeVisible();
      expect(await downloaded(page, "Download it as it is")).toBe(data);
      expect(await documents(page)).toEqual(before);
      expect(await read(page)).toBe(data);
    });
  }

  test(`unreadable data in ${place} can be set aside, and saving goes on`, async ({ page, site }) => {
    await besideTheApp(page, site);
    await write(page, "{");
    await bring(page, site);
    await press(page, "Set it aside and start anew");
    await expect(page.getByText("cannot be read")).toBeHidden();
    expect(Object.values(await documents(page))).toContain("{");
    await page.reload();
    await shows(page, "current-hp", 44);
  });
}

test("full storage gives a warning, and saving goes on once there is room", async ({ page, site }) => {
  await bring(page, site);
  await stored(page);
  await refuseWrites(page);
  await apply(page, "damage", "10");
  await expect(page.getByText("storage is full or blocked")).toBeInViewport();
  await shows(page, "current-hp", 34);
  await allowWrites(page);
  await apply(page, "damage", "4");
  await expect(page.getByText("storage is full or blocked")).toBeHidden();
  await page.reload();
  await shows(page, "current-hp", 30);
});

test("the warning comes into sight from far down a long list, and only once", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=20d6&group=30`);
  await page.getByTestId("to-table").click();
  const last = entry(page, "creature", "Monster 30");
  await last.click();
  await refuseWrites(page);
  await apply(page, "damage", "1");
  await expect(page.getByText("storage is full or blocked")).toBeInViewport();
  await last.click();
  await apply(page, "damage", "1");
  await expect(last).toBeInViewport();
});

test("a backup brings the table back, in UTF-16 too, and a cut-off one changes nothing", async ({ page, site }) => {
  await bring(page, site);
  await unfoldAtTable(page, "Backup");
  const backup = await downloaded(page, "Download a backup");
  await press(page, "Close");
  await apply(page, "damage", "10");
  const before = await stored(page);
  await restore(page, backup.slice(0, -9));
  await expect(page.getByRole("alert").getByText("cut off")).toBeVisible();
  expect(await stored(page)).toBe(before);
  await restore(page, Buffer.from(`\ufeff${backup}`, "utf16le"));
  await shows(page, "current-hp", 44);
  await page.getByTestId("undo").click();
  await shows(page, "current-hp", 34);
});

test("a backup that holds nothing, or 31 campaigns, is refused", async ({ page, site }) => {
  await bring(page, site);
  const before = await stored(page);
  const library = JSON.parse(before);
  const campaigns = Array.from({ length: 31 }, (_, at) => ({ ...library.campaigns[0], id: at + 1 }));
  for (const [backup, reason] of [[{ app: "hitdice", version: 2 }, /The file is refused/], [{ ...library, campaigns }, /refused.*30 campaigns/]]) {
    await restore(page, JSON.stringify(backup));
    await expect(page.getByRole("alert").getByText(reason)).toBeVisible();
    expect(await stored(page)).toBe(before);
  }
});

test("a backup of 20 MB is read, and a longer one is refused", async ({ page, site }) => {
  await bring(page, site);
  const backup = await stored(page);
  expect(JSON.parse(backup).version).toBe(3);
  await apply(page, "damage", "10");
  const padded = (bytes) => Buffer.alloc(bytes, " ").fill(backup, 0, Buffer.byteLength(backup));
  await restore(page, padded(20_000_001));
  await expect(page.getByRole("alert").getByText("over 20 MB")).toBeVisible();
  await restore(page, padded(20_000_000));
  await shows(page, "current-hp", 44);
});

test("the keyboard goes down a long list without passing under the pad", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=2d6&group=15`);
  await page.getByTestId("to-table").click();
  await entry(page, "creature", "Monster 1").focus();
  for (let stops = 0; stops < 14; stops += 1) {
    await page.keyboard.press("Tab");
    await painted(page);
    const [focus, pad] = await Promise.all([":focus", ".pad"].map((part) => page.locator(part).boundingBox()));
    expect(focus.y + focus.height / 2).toBeLessThan(pad.y);
  }
});
