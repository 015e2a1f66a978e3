import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { pieces, share } from "./support/share.js";
import { DIST, FIGHTER, PUBLIC_URL, SECOND_RELEASE, expect, seat, shows, test } from "./support/test.js";

const fromDisk = (folder) => pathToFileURL(resolve(folder, "hitdice.html")) + FIGHTER;

/** Pastes what the panel gives into a page of another site, once the preview has been measured. */
async function paste({ page, host }, sanitise = (html) => html) {
  await shows(page.frameLocator(".preview"), "max-hp", 44);
  await expect(page.locator("html")).toHaveAttribute("data-preview-height");
  const wiki = await host({ "index.html": `<!doctype html><meta charset=utf-8>${sanitise((await pieces(page))[0])}` });
  await page.goto(wiki.url);
  const frame = page.frameLocator("iframe");
  await shows(frame, "max-hp", 44);
  return frame;
}

test("a link leaves the language and the theme to its reader, unless they are chosen", async ({ page, site }) => {
  await page.goto(`${site.url}${FIGHTER}&lang=en&theme=dark`);
  await share(page, "A chat");
  expect(await pieces(page)).toEqual([site.url + FIGHTER]);
  await page.getByLabel("Language").selectOption("ru");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("light");
  await expect.poll(() => pieces(page)).toEqual([`${site.url}${FIGHTER}&lang=ru&theme=light`]);
});

for (const format of ["Frame", "Script"]) {
  test(`${format} shows all its content, and may keep the screen awake`, async ({ page, site, host }) => {
    await page.goto(site.url + FIGHTER);
    await share(page, "Another wiki or site", format);
    const root = (await paste({ page, host })).locator("html");
    await expect.poll(() => root.evaluate((root) => root.scrollHeight - innerHeight)).toBeLessThanOrEqual(1);
    expect(await root.evaluate(() => document.featurePolicy.allowsFeature("screen-wake-lock"))).toBe(true);
  });
}

test("Foundry's frame loads in a sandbox, and cut short still shows the way to the full app", async ({ page, site, host }) => {
  await page.goto(site.url + FIGHTER);
  await share(page, "A Foundry journal");
  const frame = await paste({ page, host }, (html) => html.replace(/height="\d+"/, 'height="400" sandbox="allow-scripts allow-forms"'));
  await expect(frame.getByRole("link", { name: "Open the full app" })).toBeInViewport();
  await frame.getByRole("link", { name: "Open the full app" }).click();
  await expect(frame.getByText(/Copy the address: .*fighter:5/)).toBeInViewport();
});

test("the preview follows the choices, and Back still closes the panel", async ({ page, site }) => {
  await page.goto(site.url + FIGHTER);
  await share(page, "MediaWiki");
  await shows(page.frameLocator(".preview"), "max-hp", 44);
  await page.getByLabel("Language").selectOption("ru");
  await expect(page.frameLocator(".preview").getByText("Максимум хитов")).toBeVisible();
  await page.getByRole("radio", { name: "Table" }).check();
  await expect(page.locator(".preview b")).toHaveText("Воин 5: 44 хита");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("from a disk, a link is called local and no embed is offered", async ({ page }) => {
  await page.goto(fromDisk(DIST));
  await share(page, "A chat");
  await expect(page.getByText("This address is local")).toBeVisible();
  await page.getByLabel("Where is it going?").selectOption({ label: "MediaWiki" });
  await expect(page.getByText("A file on a disk cannot be embedded.")).toBeVisible();
  expect(await pieces(page)).toEqual([]);
});

test("from a disk, a build with a public address shares that, and previews itself", async ({ page }) => {
  await page.goto(fromDisk(SECOND_RELEASE));
  await share(page, "MediaWiki");
  await shows(page.frameLocator(".preview"), "max-hp", 44);
  expect((await pieces(page))[0]).toBe(`mw.loader.load('${PUBLIC_URL}embed.js');`);
  await expect(page.getByText("This address is local")).toBeHidden();
});

test("previewing a fight leaves the table's own selection alone", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await seat(page, site, "add=goblin,bugbear");
  await share(page, "Another wiki or site");
  await shows(page.frameLocator(".preview"), "current-hp", 7);
  await page.reload();
  await shows(page, "current-hp", 7);
});
