import { loaded, painted } from "./test.js";

const NUMBERS = ["1", "2", "3", "5", "8", "12", "14", "20", "45"];
const WORDS = ["2d6+3", "4d6kh3", "1к8+2", "2d4", "goblin", "тролль", "Guard 12", "59 (7d10 + 21)", "HD 6+3", "Mira", "2 wolves, 1 ogre", "cr 2", "8d6 fire half"];
const NONSENSE = ["", " ", "0", "-3", "1.5", "99999999999", "2d", "1d0", "((", "1/0", "a&b=c#%", "1,2:3", "<b>🐉", "я".repeat(600)];
const KEYS = ["Tab", "Shift+Tab", "Enter", "Escape", "ArrowDown", "ArrowUp", "7"];
const DOUBLE_TAP = { milliseconds: 360, pixels: 30 };

/** Runs in the page before the app, and takes chance and the clock out of it, so that a seed repeats its walk. */
function makeRepeatable(seed) {
  // The count outlives a reload, or new creatures would get the ids of old ones.
  crypto.getRandomValues = (bytes) => {
    let state = Number(sessionStorage.entropy ?? seed);
    bytes.forEach((_, at) => (bytes[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24));
    sessionStorage.entropy = state;
    return bytes;
  };
  // Short waits end at once, and a message never expires under the finger.
  const later = setTimeout;
  window.setTimeout = (then, delay) => later(delay > 1000 ? () => {} : then);
  // A sheet closes by going back, which takes a while.
  const back = history.back.bind(history);
  history.back = () => {
    window.wentBack = new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
    back();
  };
}

/** Runs in the page. Scrolls to the control that `share`, from 0 to 1, falls on, or to the next that nothing covers. */
function reach([selector, share]) {
  const controls = [...(document.querySelector(":modal") ?? document).querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.disabled);
  const first = Math.floor(share * controls.length);
  for (const control of [...controls.slice(first), ...controls.slice(0, first)]) {
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (control.contains(hit) || hit?.closest("label")?.control === control) return control;
  }
  return null;
}

/** Runs in the page. */
function describe(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const words = control.ariaLabel ?? (control.labels?.[0] ?? control).innerText.trim().split("\n")[0];
  return {
    name: control.matches("body, main") ? "the page" : `“${words || control.textContent}”`,
    x: x + width / 2,
    y: y + height / 2,
    options: [...(control.options ?? [])].filter((option) => !option.disabled).map((option) => option.value),
    isNumeric: ["numeric", "decimal"].includes(control.inputMode),
  };
}

/** Uses whatever is on the screen at random. It knows kinds of controls, and no view. */
export class Monkey {
  /** What it has done, in words. */
  steps = [];
  #state;
  #lastTap = { x: 0, y: 0, time: 0 };

  constructor(page, hasTouch, seed) {
    Object.assign(this, { page, hasTouch });
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  static prepare = (page, seed) => page.addInitScript(makeRepeatable, seed);

  /** Makes one move, and says of what kind: `press` and `edit` use a control, and `travel` must change nothing. */
  async move() {
    const moves = [
      [9, "press", () => this.#tap("button, summary, [type=checkbox], [type=radio], [type=range], main a[href^='#']")],
      [2, "press", () => this.#tap("button", { isDouble: true })],
      [this.hasTouch ? 0 : 2, "press", () => this.#pressKey()],
      [6, "edit", () => this.#type()],
      [2, "edit", () => this.#choose()],
      [1, "travel", () => this.#tap("nav a")],
      [1, "travel", () => this.#browse("reload", true)],
      [1, "travel", async () => this.#browse("goBack", await this.page.evaluate("navigation.canGoBack"))],
      [1, "travel", async () => this.#browse("goForward", await this.page.evaluate("navigation.canGoForward"))],
    ].flatMap(([weight, ...move]) => Array(weight).fill(move));
    for (const done = this.steps.length; ; ) {
      const [kind, move] = this.#pick(moves);
      await move();
      if (this.steps.length > done) return this.#settle().then(() => kind);
    }
  }

  async #settle() {
    await loaded(this.page);
    await painted(this.page);
    await this.page.evaluate(() => window.wentBack);
  }

  /** Mulberry32. */
  #random() {
    let bits = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  #pick = (list) => list[Math.floor(this.#random() * list.length)];

  async #find(selector) {
    const element = (await this.page.evaluateHandle(reach, [selector, this.#random()])).asElement();
    if (!element) return null;
    // Sticky bars and rows that are drawn on demand move once the page has scrolled.
    await painted(this.page);
    return { element, ...(await element.evaluate(describe)) };
  }

  async #tap(selector, { isDouble } = {}) {
    const control = await this.#find(selector);
    if (!control) return;
    const { name, x, y } = control;
    this.steps.push(`${isDouble ? "double-tap" : "tap"} ${name}`);
    if (!this.hasTouch) return this.page.mouse.click(x, y, { clickCount: isDouble ? 2 : 1 });
    const last = this.#lastTap;
    if (Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) < DOUBLE_TAP.pixels) {
      await this.page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP.milliseconds - Date.now()));
    }
    await (isDouble ? this.#touchTwice(x, y) : this.page.touchscreen.tap(x, y));
    this.#lastTap = { x, y, time: Date.now() };
  }

  /** Both touches carry their own time, or a busy machine would make two single taps of them. */
  async #touchTwice(x, y) {
    const [session, start] = [await this.page.context().newCDPSession(this.page), Date.now()];
    for (const [at, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + at) / 1000 });
    }
    await session.detach();
  }

  async #pressKey() {
    const [key, focused] = [this.#pick(KEYS), await this.page.evaluateHandle(() => document.activeElement)];
    // Enter would open a list, which is outside the page, and a link may lead out of the app.
    if (key === "Enter" && (await focused.evaluate((one) => one.matches("select, a:not([href^='#'])")))) return;
    this.steps.push(`press ${key} on ${(await focused.evaluate(describe)).name}`);
    await this.page.keyboard.press(key);
  }

  async #type() {
    const field = await this.#find(":is(input, textarea):read-write");
    if (!field) return;
    const text = this.#pick(this.#pick([NUMBERS, NUMBERS, field.isNumeric ? NUMBERS : WORDS, WORDS, NONSENSE]));
    const hasEnter = this.#random() < 0.3;
    this.steps.push(`type “${text.slice(0, 30)}”${hasEnter ? " and Enter" : ""} in ${field.name}`);
    await field.element.fill(text);
    if (hasEnter) await this.page.keyboard.press("Enter");
  }

  async #choose() {
    const list = await this.#find("select");
    if (!list?.options.length) return;
    const value = this.#pick(list.options);
    this.steps.push(`choose “${value}” in ${list.name}`);
    await list.element.selectOption({ value });
  }

  async #browse(action, isPossible) {
    if (!isPossible) return;
    this.steps.push(action);
    await this.page[action]();
  }
}
