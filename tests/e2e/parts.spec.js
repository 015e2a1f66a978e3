// All but the first screen comes in later parts, which may be slow or may fail.
import { FIGHTER_FILE } from "./support/sheet.js";
import { FIGHTER, bring, expect, hasPoints, levelUp, loaded, press, shows, tap, test, turnTo, undoMessage } from "./support/test.js";

test.use({ serviceWorkers: "block" });

const PARTS = ["calculator", "dice", "monster", "table"];
const fetched = (site) => site.sent.flatMap((name) => PARTS.filter((part) => name.startsWith(part)));

/** Holds a part back, and gives the function that lets it come. */
async function holdBack(page, part) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(new RegExp(`/${part}-.*\\.wasm`), (route) => released.then(() => route.continue()));
  return release;
}

test("the answer needs no later part, and nothing moves when one comes", async ({ page, site }) => {
  const release = await holdBack(page, "calculator");
  await page.goto(site.url + FIGHTER);
  await page.getByTestId("level").fill("6");
  await shows(page, "max-hp", 52);
  const places = () => Promise.all([".headline", ".tools", ".parts"].map((part) => page.locator(part).boundingBox()));
  const before = await places();
  release();
  await expect(page.getByTestId("name")).toBeAttached();
  expect(await places()).toEqual(before);
});

test("the open page's part comes first, and the others by themselves", async ({ page, site }) => {
  await page.goto(`${site.url}#/dice?f=2d6`);
  await expect.poll(() => fetched(site).length).toBe(PARTS.length);
  expect(fetched(site)[0]).toBe("dice");
});

for (const [part, link] of [["calculator", FIGHTER], ["dice", "#/dice?f=2d6"], ["monster", "#/monster?hd=troll"]]) {
  test(`an embedded ${part} fetches only what it shows`, async ({ page, site }) => {
    await page.goto(`${site.url + link}&embed=1`);
    await loaded(page);
    await page.waitForLoadState("networkidle");
    expect(fetched(site)).toEqual([part]);
  });
}

test("an embedded calculator keeps its height when its panels come, and takes an edit back", async ({ page, site }) => {
  const release = await holdBack(page, "calculator");
  await page.goto(`${site.url + FIGHTER}&embed=1`);
  await shows(page, "max-hp", 44);
  const height = async () => (await page.locator(".app").boundingBox()).height;
  const before = await height();
  release();
  await loaded(page);
  expect(await height()).toBeCloseTo(before, 0);
  await levelUp(page);
  await undoMessage(page);
  await shows(page, "max-hp", 44);
});

test("nothing moves when a link's name turns out to be a saved character's", async ({ page, site }) => {
  await bring(page, site, `${FIGHTER}&name=Thorin`);
  await page.goto("about:blank");
  const release = await holdBack(page, "table");
  await page.goto(`${site.url}#/hp?name=Thorin&class=fighter:6&con=14`);
  const before = await page.locator(".parts").boundingBox();
  release();
  await shows(page, "subject", "Thorin");
  expect(await page.locator(".parts").boundingBox()).toEqual(before);
});

for (const [button, part, content] of [["menu", "table", "menu-undo"], ["characters", "table", "new-character"], ["level-up", "calculator", "level-up-confirm"]]) {
  test(`an early tap on ${button} is honoured`, async ({ page, site }) => {
    const release = await holdBack(page, part);
    await page.goto(site.url + FIGHTER);
    await tap(page, button);
    await expect(page.getByRole("dialog")).toContainText("Loading…");
    release();
    await expect(page.getByTestId(content)).toBeVisible();
  });
}

test("an early Save saves once, and offers no sheet that the turn to the table would close", async ({ page, site }) => {
  const release = await holdBack(page, "table");
  await page.goto(site.url + FIGHTER);
  await tap(page, "to-table");
  await expect(page.getByTestId("level-up")).toBeHidden();
  await tap(page, "to-table");
  release();
  await hasPoints(page, ["44/44"]);
});

test("an early Save outlasts a reload with another link, and leaves that link's character alone", async ({ page, site }) => {
  const release = await holdBack(page, "table");
  await page.goto(`${site.url + FIGHTER}&name=Thorin`);
  await tap(page, "to-table");
  await page.goto("about:blank");
  release();
  await page.goto(`${site.url}#/hp?class=wizard:1&con=10`);
  await expect(page.getByTestId("name")).toHaveValue("");
  await shows(page, "max-hp", 6);
  await turnTo(page, "Table");
  await hasPoints(page, ["44/44"]);
  await page.reload();
  await hasPoints(page, ["44/44"]);
});

test("an early Save outlasts a turn to another page", async ({ page, site }) => {
  const release = await holdBack(page, "table");
  await page.goto(site.url + FIGHTER);
  await tap(page, "to-table");
  await turnTo(page, "Table");
  release();
  await hasPoints(page, ["44/44"]);
  await turnTo(page, "Hit points");
  await expect(page.getByTestId("subject")).toContainText("All is saved");
});

test("a file that is dropped early is read", async ({ page, site }) => {
  const release = await holdBack(page, "table");
  await page.goto(site.url + FIGHTER);
  await shows(page, "max-hp", 44);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "bram.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, FIGHTER_FILE.buffer.toString());
  release();
  await expect(page.getByTestId("import-name")).toContainText("Bram");
});

test("an early change of edition can be undone", async ({ page, site }) => {
  const release = await holdBack(page, "table");
  await page.goto(`${site.url}#/hp?class=warlock:5&con=14`);
  await page.getByTestId("rules").selectOption("3.5");
  release();
  await undoMessage(page);
  await expect(page.getByTestId("class")).toHaveValue("warlock");
});

test("a link waits for its page, through a change of language and a look at another page", async ({ page, site }) => {
  const release = await holdBack(page, "dice");
  await page.goto(`${site.url}#/dice?f=3d6&vs=1d20&lang=ru`);
  await page.getByRole("button", { name: "English" }).click();
  await turnTo(page, "Hit points");
  await turnTo(page, "Dice");
  release();
  await shows(page, "max", 18);
  await expect(page.getByTestId("vs")).toHaveValue("1d20");
});

for (const [what, name] of [["a part", /calculator.*\.wasm/], ["what the parts share", /chunk.*\.wasm/]]) {
  test(`when ${what} fails, the calculator goes on and it can be tried again`, async ({ page, site }) => {
    site.cutOff = name;
    await page.goto(site.url + FIGHTER);
    await expect(page.getByTestId("part-failed")).toContainText("did not load");
    await page.getByTestId("level").fill("6");
    await shows(page, "max-hp", 52);
    site.cutOff = undefined;
    await press(page, "Try again");
    await page.getByTestId("name").fill("Thorin");
    await expect(page.locator(".headline")).toContainText("Thorin");
  });
}

test("a Save that waits for a failed part says so, and goes on when it comes", async ({ page, site }) => {
  site.cutOff = /^chunk/;
  await page.goto(site.url + FIGHTER);
  await expect(page.getByTestId("part-failed")).toBeVisible();
  await tap(page, "to-table");
  const retry = page.locator(".character").getByRole("button", { name: "Try again" });
  await retry.waitFor();
  await page.waitForLoadState("networkidle");
  site.cutOff = undefined;
  await retry.click();
  await hasPoints(page, ["44/44"]);
});
