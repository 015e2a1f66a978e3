export const frameOf = (page, index) => page.locator("iframe").nth(index).contentFrame();

/** Opens a page of another site, which embeds those links. */
export async function wikiWith(links, { page, site, host }) {
  const places = links.map((link) => `<div data-hitdice="${link}"></div>`).join("");
  const wiki = await host({ "index.html": `<!doctype html><html lang="ru"><script src="${site.url}embed.js"></script>${places}` });
  await page.goto(wiki.url);
}
