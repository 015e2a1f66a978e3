import { entry, painted } from "./test.js";

/** Uses the table with a finger or a mouse, and counts the taps. A field takes one; the digits are not counted. */
export class Player {
  taps = 0;
  #last;

  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  /** Takes a control or its test id. */
  async tap(target) {
    const control = typeof target === "string" ? this.page.getByTestId(target) : target;
    this.taps += 1;
    if (this.hasTouch) {
      // Two quick taps in one place would be a double tap.
      await this.page.waitForTimeout(Math.max(0, (this.#last ?? 0) + 360 - Date.now()));
      await control.tap();
      this.#last = Date.now();
    } else {
      await control.click();
    }
    await painted(this.page);
  }

  press = (name) => this.tap(this.page.getByRole("button", { name, exact: true }));
  choose = (name) => this.tap(entry(this.page, "creature", name));

  /** One of the table's tools, which may be in its menu. */
  async open(id) {
    if (!(await this.page.getByTestId(id).isVisible())) await this.tap("more");
    await this.tap(id);
  }

  async type(field, text) {
    await this.tap(field);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** On a desktop the digits find the amount by themselves. */
  async enter(amount) {
    if (!this.hasTouch) return this.page.keyboard.type(amount);
    if (!(await this.page.getByTestId("key-0").isVisible())) await this.tap("amount");
    for (const digit of amount) {
      await this.tap(`key-${digit}`);
      this.taps -= 1;
    }
  }

  async deal(amount) {
    await this.enter(amount);
    await this.tap("damage");
  }

  async hit(name, amount) {
    await this.choose(name);
    await this.deal(amount);
  }

  async count(steps) {
    const before = this.taps;
    await steps();
    return this.taps - before;
  }
}
