import { expect, painted, paste, press, shows, tap, test, turnTo } from "./support/test.js";

const LURKER = "Bog Lurker\nArmor Class 12\n**Hit Points** 26 (4d8 + 8)\nDamage Resistances cold\nBite 2d6+2";

const pasteBlock = (page, text) => paste(page, page.getByTestId("hd"), text);

test("a block pasted into the page as it opens is kept, with its rolls, through a reload", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await pasteBlock(page, LURKER);
  await shows(page, "average", 26);
  await page.getByTestId("group").fill("6");
  await press(page, "Roll for them");
  await expect(page.getByTestId("group-hp")).toHaveCount(6);
  const rolls = await page.getByTestId("group-hp").allTextContents();
  await expect(page).toHaveURL(/hd=Hit%20Points%2026%20%284d8%20\+%208%29&name=.*&rolls=/);
  await page.reload();
  await expect(page.getByTestId("name")).toHaveValue("Bog Lurker");
  await shows(page, "ac", 12);
  await expect(page.getByText("resists cold")).toBeVisible();
  await expect(page.getByTestId("group-hp")).toHaveText(rolls);
});

test("a second paste replaces the first, and Clear leaves nothing of it", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await pasteBlock(page, LURKER);
  await page.getByTestId("name").fill("Grug");
  await pasteBlock(page, "Mire Rat\nHit Points 7 (2d6)");
  await shows(page, "average", 7);
  await expect(page.getByTestId("name")).toHaveValue("Mire Rat");
  await expect(page.getByTestId("armour-class")).toHaveValue("");
  await press(page, "Clear");
  await expect(page.getByTestId("hd")).toHaveValue("");
  await page.getByTestId("hd").fill("9");
  await expect(page.getByTestId("name")).toHaveValue("");
});

test("a suggestion is taken by a tap or by Enter", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  const field = page.getByTestId("hd");
  await field.pressSequentially("трол");
  await page.getByTestId("suggestion").first().click();
  await shows(page, "monster-name", "Troll");
  await shows(page, "average", 84);
  await field.fill("owlb");
  await field.press("Enter");
  await expect(field).toHaveValue("Owlbear");
  await shows(page, "average", 59);
});

test("a pasted monster is found by name once it has been to the table", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await pasteBlock(page, LURKER);
  await tap(page, "to-table");
  await expect(page.getByTestId("creature")).toContainText("Bog Lurker");
  await painted(page);
  await page.reload();
  await turnTo(page, "Monsters");
  await press(page, "Clear");
  await page.getByTestId("hd").fill("lurk");
  await page.getByRole("button", { name: /^Bog Lurker/ }).click();
  await shows(page, "average", 26);
  await shows(page, "ac", 12);
});

test("old-school dice under 5e offer the rules that read them", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=6+3`);
  await expect(page.getByText("six dice and 3 more")).toBeVisible();
  await press(page, "AD&D 2e");
  await shows(page, "thac0", 13);
});

test("the chart follows Maximise", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?rules=pf1&dice=0&class=wizard&levels=3&con=2&first=average`);
  await page.locator("summary", { hasText: "Chart" }).click();
  const readout = page.locator(".readout");
  const before = await readout.textContent();
  await page.getByLabel("Maximise").check();
  await expect(readout).not.toHaveText(before);
});

test("rolls are forgotten when the monster or the count changes", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=2d6&group=3`);
  for (const [field, other] of [["hd", "2d8"], ["group", "2d4"]]) {
    await press(page, "Roll for them");
    await expect(page.getByTestId("group-hp")).toHaveCount(3);
    await page.getByTestId(field).fill(other);
    await expect(page.getByTestId("group-hp")).toHaveCount(0);
  }
});
