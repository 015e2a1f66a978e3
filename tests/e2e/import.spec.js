import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, bring, entry, expect, hasPoints, shows, tap, test } from "./support/test.js";

/** A Long Story Short sheet of a fighter with Constitution 14. */
function sheet(name, level, maximum, current = maximum) {
  const data = {
    name: { value: name },
    info: { charClass: { value: "Воин" }, level: { value: level } },
    stats: { con: { score: 14 } },
    vitality: { "hp-max": { value: maximum }, "hp-current": { value: current } },
  };
  return JSON.stringify({ data: JSON.stringify(data) });
}

const file = (name, text) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
const choose = (page, files) => page.getByTestId("import").setInputFiles(files);

test("a bad file is named, the others go on, and all reach the table with their wounds", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp`);
  await choose(page, [file("a.json", sheet("Thorin", 5, 44, 30)), file("notes.txt", "milk"), file("b.json", sheet("Brann", 5, 99))]);
  await expect(page.getByRole("alert").filter({ hasText: "notes.txt" })).toBeVisible();
  await expect(entry(page, "import-verdict", "impossible")).toHaveCount(1);
  await page.getByTestId("import-add").dblclick();
  await hasPoints(page, ["30/44", "99/99"]);
});

test("a guess is set on the card, and the sheet opens in the calculator", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp`);
  await choose(page, [file("a.json", sheet("Thorin", 5, 54))]);
  await shows(page, "import-verdict", "possible");
  await tap(page, "import-tough");
  await shows(page, "import-verdict", "exact");
  await tap(page, "import-open");
  await shows(page, "max-hp", 54);
});

test("a dropped sheet updates its namesake, and the same file twice is one card", async ({ page, site }) => {
  await bring(page, site, "#/hp?name=Thorin&class=fighter:5&con=14");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const name of ["a.json", "a.json"]) transfer.items.add(new File([text], name));
    return transfer;
  }, sheet("Thorin", 6, 52));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByTestId("import-add")).toHaveAttribute("aria-disabled", "false");
  await expect(page.getByTestId("import-update")).toBeChecked();
  await tap(page, "import-add");
  await hasPoints(page, ["52/52"]);
});

test("a sheet is pasted through the clipboard", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/hp`);
  await page.getByTestId("max-hp").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), sheet("Thorin", 5, 44));
  await page.keyboard.press("ControlOrMeta+V");
  await shows(page, "import-name", "Thorin");
});

test("51 files are refused together", async ({ page, site }) => {
  await page.goto(`${site.url}#/hp`);
  await choose(page, Array.from({ length: 51 }, (_, at) => file(`${at}.json`, sheet("Thorin", 5, 44))));
  await expect(page.getByRole("alert").filter({ hasText: "At most 50" })).toBeVisible();
  await expect(page.getByTestId("import-name")).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a file is read for the first time with the host gone", async ({ page, site }) => {
    await page.goto(`${site.url}#/hp`);
    await shows(page, "offline-ready", true);
    await site.stop();
    await page.reload();
    await choose(page, [file("a.json", sheet("Thorin", 5, 44))]);
    await shows(page, "import-verdict", "exact");
  });
});

test("the single file reads sheets from a disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(resolve(DIST, "hitdice.html"))}#/hp`);
  await choose(page, [file("a.json", sheet("Thorin", 5, 44))]);
  await shows(page, "import-verdict", "exact");
});
