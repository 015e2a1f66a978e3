// Times the built app in a browser.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Follows a link in the open app.
 * @param {Page} page
 * @param {string} link
 * @param {string} result the test id of the figure to wait for
 * @returns {Promise<{ ms: number, chance: number }>} the time until its chance is in the document
 */
export const followLink = (page, link, result = "chance") =>
  page.evaluate(
    ([link, result]) =>
      new Promise((done) => {
        const figure = /** @type {HTMLElement} */ (document.querySelector(`[data-testid="${result}"]`));
        const start = performance.now();
        const report = () => done({ ms: performance.now() - start, chance: Number(figure.dataset.value) });
        new MutationObserver(report).observe(figure, { attributeFilter: ["data-value"] });
        location.hash = link;
      }),
    [link, result],
  );

/**
 * Presses a real key.
 * @param {Page} page
 * @param {string} key
 * @param {string} result the test id of a figure that the key changes
 * @returns {Promise<number[]>} the times from the key until the new figure is in the document, and until it is drawn
 */
export async function pressKey(page, key, result) {
  const timer = await page.evaluateHandle((result) => {
    const figure = /** @type {HTMLElement} */ (document.querySelector(`[data-testid="${result}"]`));
    let start = 0;
    addEventListener("keydown", (event) => (start = event.timeStamp), { once: true, capture: true });
    /** @type {Promise<number[]>} */
    const ms = new Promise((done) => {
      // A message that is sent from a frame callback arrives once that frame is drawn.
      const { port1, port2 } = new MessageChannel();
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const changed = performance.now() - start;
        port1.onmessage = () => done([changed, performance.now() - start]);
        requestAnimationFrame(() => port2.postMessage(0));
      });
      observer.observe(figure, { attributeFilter: ["data-value"] });
    });
    return { ms };
  }, result);
  await page.keyboard.press(key);
  return timer.evaluate(({ ms }) => ms);
}

/**
 * @param {Page} page
 * @returns {Promise<{ ms: number, drawn: number, chance: number }>} the times until the threats are in the document and drawn, and their sum
 */
export const openOutlook = (page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        const start = performance.now();
        const observer = new MutationObserver(() => {
          const threats = [...document.querySelectorAll('[data-testid="threat"]')];
          if (threats.length === 0) return;
          observer.disconnect();
          const [ms, chance] = [performance.now() - start, threats.reduce((sum, one) => sum + Number(one.getAttribute("data-value")), 0)];
          requestAnimationFrame(() => setTimeout(() => done({ ms, drawn: performance.now() - start, chance })));
        });
        observer.observe(document.body, { childList: true, subtree: true });
        /** @type {HTMLElement} */ (document.querySelector('[data-testid="outlook"]')).click();
      }),
  );

/**
 * Call it before the app loads.
 * @param {Page} page
 * @returns {Promise<() => Promise<number>>} reads the size of the wasm memory, which never shrinks
 */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const loaded = await instantiate(...parts);
      const memory = Object.values(loaded.instance.exports).find((item) => item instanceof WebAssembly.Memory);
      // The later parts share the first one's.
      if (memory) Reflect.set(window, "memory", memory);
      return loaded;
    };
  });
  return () => page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength);
}

/**
 * @param {Page} page
 * @param {number} rate
 */
export async function slowDown(page, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}
