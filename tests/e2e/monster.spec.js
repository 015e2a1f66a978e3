import { expect, press, shows, test } from "./support/test.js";

test("a pasted block gives its average, and only its line goes into the link", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster`);
  await page.getByTestId("hd").fill("Bog Lurker\nArmor Class 12\n**Hit Points** 26 (4d8 + 8)\nBite 2d6+2");
  await shows(page, "average", 26);
  await expect(page).toHaveURL(/hd=Hit%20Points%2026%20%284d8%20\+%208%29$/);
  await page.getByTestId("group").fill("6");
  await press(page, "Roll for them");
  await expect(page.getByTestId("group-hp")).toHaveCount(6);
});

test("old-school dice under 5e offer the rules that read them", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=6+3`);
  await expect(page.getByText("six dice and 3 more")).toBeVisible();
  await press(page, "AD&D 2e");
  await shows(page, "thac0", 13);
});

test("the chart follows Maximise", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?rules=pf1&dice=0&class=wizard&levels=3&con=2&first=average`);
  const readout = page.locator(".readout");
  const before = await readout.textContent();
  await page.getByLabel("Maximise").check();
  await expect(readout).not.toHaveText(before);
});

test("a rolled group shows only with its own inputs", async ({ page, site }) => {
  await page.goto(`${site.url}#/monster?hd=2d6&group=3`);
  await press(page, "Roll for them");
  for (const [field, other, own] of [["hd", "2d8", "2d6"], ["group", "4", "3"]]) {
    await page.getByTestId(field).fill(other);
    await expect(page.getByTestId("group-hp")).toHaveCount(0);
    await page.getByTestId(field).fill(own);
    await expect(page.getByTestId("group-hp")).toHaveCount(3);
  }
});
