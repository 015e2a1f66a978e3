import { unfoldInMenu } from "./test.js";

/** Opens the Share panel, says where the page is going, and in what form if there is a choice. */
export async function share(page, venue, format) {
  await unfoldInMenu(page, "Share and embed");
  await page.getByLabel("Where is it going?").selectOption({ label: venue });
  if (format) await page.getByRole("radio", { name: format }).check();
}

/** What the panel gives to paste. */
export const pieces = (page) => page.locator(".share textarea").evaluateAll((areas) => areas.map((area) => area.value));
