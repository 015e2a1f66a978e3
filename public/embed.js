// Hit Dice in another page. A <div data-hitdice="#/hp?class=fighter:5&con=14"> becomes a frame as tall as its content,
// and a <span data-hitdice="#/dice?f=4d10"> a button that answers where it stands.
(() => {
  const loader = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const [LEAST_HEIGHT, FIRST_HEIGHT, FIRST_MINI_HEIGHT, MOST_HEIGHT] = [60, 640, 150, 20000];
  const PATIENCE = 30000;
  // A new query for each visit gets past the browser's cache to the current release.
  const app = new URL(`index.html?t=${Date.now()}`, loader);

  /** @param {Element} place */
  const langOf = (place) => place.closest("[lang]")?.getAttribute("lang")?.split("-")[0].toLowerCase() ?? "";

  /**
   * Anyone who edits the page can write the attribute, so it chooses the fragment and nothing else.
   * @param {Element} place
   * @param {string} more keys that stand over its own
   */
  function addressOf(place, more = "") {
    const [link, lang, address] = [place.getAttribute("data-hitdice") ?? "", langOf(place), new URL(app)];
    const fragment = link.slice(link.indexOf("#") + 1).trim();
    const takesLang = /^(ru|en)$/.test(lang) && !/[?&](amp;)?lang=/i.test(fragment);
    address.hash = `${fragment}${takesLang ? `&lang=${lang}` : ""}&embed=1${more}`;
    return address.href;
  }

  /** @param {Element} place */
  function addFrame(place) {
    const link = place.getAttribute("data-hitdice") ?? "";
    if (place.querySelector("iframe")?.dataset.link === link) return;
    const [frame, isMini] = [document.createElement("iframe"), /[?&](amp;)?size=mini/i.test(link)];
    const [width, height] = isMini ? ["30rem", FIRST_MINI_HEIGHT] : ["62rem", FIRST_HEIGHT];
    frame.dataset.link = link;
    frame.src = addressOf(place);
    frame.title = langOf(place) === "ru" ? "Кость хитов" : "Hit Dice";
    frame.allow = "clipboard-write; screen-wake-lock";
    frame.style.cssText = `display:block;width:100%;max-width:${width};height:${height}px;border:0;border-radius:14px`;
    place.replaceChildren(frame);
  }

  /**
   * The one frame, out of sight, that answers for all the buttons. It is asked about one at a time.
   * @type {HTMLIFrameElement | undefined}
   */
  let oracle;
  /** @type {Element[]} */
  const waiting = [];
  let [asked, timer] = [0, 0];

  function askNext() {
    const address = addressOf(waiting[0], `&size=mini&ask=${++asked}`);
    timer = window.setTimeout(giveUp, PATIENCE);
    if (oracle?.contentWindow) return oracle.contentWindow.location.replace(address);
    oracle = Object.assign(document.createElement("iframe"), { src: address, inert: true, ariaHidden: "true" });
    // A browser may stop a frame that is not displayed at all.
    oracle.style.cssText = "position:fixed;top:0;left:0;width:1px;height:1px;border:0;opacity:0";
    document.body.append(oracle);
  }

  /** The next tap starts afresh. */
  function giveUp() {
    oracle?.remove();
    oracle = undefined;
    for (const place of waiting.splice(0)) {
      show(place, { words: langOf(place) === "ru" ? "«Кость хитов» не загрузилась" : "Hit Dice did not load" });
    }
  }

  /**
   * @param {Element} place
   * @param {{ total?: number, words: string }} answer
   */
  function show(place, { total, words }) {
    const [figure, rest] = [document.createElement("b"), document.createElement("small")];
    rest.textContent = words && ` (${words})`;
    if (total !== undefined) {
      figure.textContent = ` → ${String(total).replace("-", "−")}`;
      Object.assign(figure.dataset, { testid: "total", value: total });
    }
    const output = place.querySelector("output");
    output?.replaceChildren(figure, rest);
    // The same total twice must be seen to be a new roll.
    if (!matchMedia("(prefers-reduced-motion)").matches) output?.animate({ opacity: [0.2, 1] }, 250);
  }

  /** @param {Element} place */
  function addButton(place) {
    if (place.querySelector("button")) return;
    const [button, output] = [document.createElement("button"), document.createElement("output")];
    button.type = "button";
    button.style.cssText = `font:inherit;color:inherit;background:#8882;border:1px solid #8888;border-radius:0.375em;
      margin:0;padding:0.1em 0.4em;cursor:pointer;touch-action:manipulation`;
    button.append(...(place.textContent?.trim() ? place.childNodes : ["🎲"]));
    button.onclick = () => {
      if (waiting.includes(place)) return;
      if (!output.textContent) output.textContent = " …";
      if (waiting.push(place) === 1) askNext();
    };
    output.ariaLive = "polite";
    place.replaceChildren(button, output);
  }

  // The sender is known by its window: in a sandbox its origin is "null".
  addEventListener("message", ({ source, data }) => {
    if (source && source === oracle?.contentWindow && data?.hitdiceAnswer?.ask === asked && waiting.length > 0) {
      clearTimeout(timer);
      show(waiting.splice(0, 1)[0], data.hitdiceAnswer);
      if (waiting.length > 0) askNext();
    }
    if (!Number.isFinite(data?.hitdiceHeight)) return;
    for (const frame of document.querySelectorAll("iframe")) {
      if (frame.contentWindow === source && frame.matches("[data-hitdice] > *")) {
        frame.style.height = `${Math.min(Math.max(data.hitdiceHeight, LEAST_HEIGHT), MOST_HEIGHT)}px`;
      }
    }
  });

  function addAll() {
    document.querySelectorAll("div[data-hitdice]").forEach(addFrame);
    document.querySelectorAll("span[data-hitdice]").forEach(addButton);
  }

  new MutationObserver(addAll).observe(document, { subtree: true, childList: true, attributeFilter: ["data-hitdice"] });
  addAll();
})();
