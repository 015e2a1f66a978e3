// Hit Dice: turns each <div data-hitdice="#/hp?class=fighter:5&con=14"> into a frame as tall as its content.
(() => {
  const loader = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const [LEAST_HEIGHT, FIRST_HEIGHT, MOST_HEIGHT] = [100, 640, 20000];

  /**
   * Anyone who edits the page can write the attribute, so it chooses the fragment and nothing else.
   * @param {string} link
   * @param {string} lang
   */
  function addressOf(link, lang) {
    // A new query each time gets past the browser's cache to the current release.
    const address = new URL(`index.html?t=${Date.now()}`, loader);
    const fragment = link.slice(link.indexOf("#") + 1).trim();
    const takesLang = /^(ru|en)$/.test(lang) && !/[?&](amp;)?lang=/i.test(fragment);
    address.hash = `${fragment}${takesLang ? `&lang=${lang}` : ""}&embed=1`;
    return address.href;
  }

  function addFrames() {
    for (const place of document.querySelectorAll("div[data-hitdice]")) {
      const link = place.getAttribute("data-hitdice") ?? "";
      if (place.querySelector("iframe")?.dataset.link === link) continue;
      const lang = place.closest("[lang]")?.getAttribute("lang")?.split("-")[0].toLowerCase() ?? "";
      const frame = document.createElement("iframe");
      frame.dataset.link = link;
      frame.src = addressOf(link, lang);
      frame.title = lang === "ru" ? "Кость хитов" : "Hit Dice";
      frame.allow = "clipboard-write; screen-wake-lock";
      frame.style.cssText = `display:block;width:100%;max-width:62rem;height:${FIRST_HEIGHT}px;border:0;border-radius:14px`;
      place.replaceChildren(frame);
    }
  }

  // The sender is known by its window: in a sandbox its origin is "null".
  addEventListener("message", ({ source, data }) => {
    if (!Number.isFinite(data?.hitdiceHeight)) return;
    for (const frame of document.querySelectorAll("iframe")) {
      if (frame.contentWindow === source && frame.matches("[data-hitdice] > *")) {
        frame.style.height = `${Math.min(Math.max(data.hitdiceHeight, LEAST_HEIGHT), MOST_HEIGHT)}px`;
      }
    }
  });

  new MutationObserver(addFrames).observe(document, { subtree: true, childList: true, attributeFilter: ["data-hitdice"] });
  addFrames();
})();
