// As much of a WebDriver client as the flows in engines.js need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export const ENTER = "\ue007";
export const [SELECT_ALL, COPY, PASTE] = ["a", "c", "v"].map((key) => `\ue009${key}\ue000`);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function drive(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => call("GET", "/status")).toPass({ timeout: 10_000 });
  const session = await call("POST", "/session", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 10_000 } } } });
  const send = (path, body = {}) => call("POST", `/session/${session.sessionId}${path}`, body);
  const run = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const find = (xpath) => send("/element", { using: "xpath", value: xpath });
  const byId = (id) => `//*[@data-testid="${id}"]`;
  async function act(xpath, action, body) {
    const element = await find(xpath);
    // A driver scrolls to the very edge, where the sticky bars are.
    await run((element) => element.scrollIntoView({ block: "center" }), element);
    await send(`/element/${Object.values(element)[0]}/${action}`, body);
  }
  const valueOf = (id) => run((id) => document.querySelector(`[data-testid="${id}"]`)?.dataset.value, id);
  return {
    version: session.capabilities.browserVersion,
    run,
    valueOf,
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    resize: (width, height) => send("/window/rect", { width, height }),
    enterFrame: async () => send("/frame", { id: await find("//iframe") }),
    tap: (id) => act(byId(id), "click"),
    press: (words) => act(`//*[self::button or self::a or self::h2 or self::option][normalize-space()="${words}"]`, "click"),
    fill: async (id, text) => {
      await act(byId(id), "value", { text: SELECT_ALL });
      await act(byId(id), "value", { text });
    },
    type: (id, text) => act(byId(id), "value", { text }),
    chooseFile: (id, path) => act(byId(id), "value", { text: path }),
    shows: (id, value) => expect.poll(() => valueOf(id).then(String), { message: id, timeout: 15_000 }).toBe(String(value)),
    screenshot: async () => Buffer.from(await call("GET", `/session/${session.sessionId}/screenshot`), "base64"),
    close: () => call("DELETE", `/session/${session.sessionId}`).finally(() => driver.kill()),
  };
}
