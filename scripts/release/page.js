// The page of a release, made from index.html as Trunk wrote it.
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { FIRST_WASM } from "./split.js";

/** What `pattern_script` in Trunk.toml becomes. */
const TRUNK_SCRIPT = /<script[^>]*>[^<]*\/main\.js[^<]*?([\w-]+)_bg\.wasm[^<]*<\/script>/;
const PREVIEW = "icons/preview.png";

/**
 * Takes out of the site what only development runs: Trunk's unsplit app, and the scripts as separate files.
 * @param {string} site
 * @returns {{ page: string, build: string }} the page without them, and Trunk's name for this build
 */
export function withoutTrunkApp(site) {
  const original = readFileSync(join(site, "index.html"), "utf8");
  const build = original.match(TRUNK_SCRIPT)?.[1];
  if (!build) throw new Error("the script that starts the app has changed its shape");
  for (const name of [`${build}.js`, `${build}_bg.wasm`, "page"]) rmSync(join(site, name), { recursive: true });
  return { page: original.replace(TRUNK_SCRIPT, "").replace(/<link[^>]*preload[^>]*>/g, ""), build };
}

/**
 * The wasm is asked for first and the scripts are inside the page, so they come down while that request is on its way.
 * @param {string} page
 * @param {{ site: string, glue: string, names: Record<string, string> }} app
 */
export function withApp(page, { site, glue, names }) {
  const wasm = names[FIRST_WASM];
  const entry = `
    import { run } from "./page/main.js";
    import start from ${JSON.stringify(glue)};
    run(start, "${FIRST_WASM}", ${statSync(join(site, wasm)).size});`;
  const script = bundle(entry, { "globalThis.RELEASE_NAMES": JSON.stringify(names) });
  return page
    .replace("<title>", `<link rel=preload as=fetch crossorigin href=./${wasm}>$&`)
    .replace("</body>", () => `<script type=module>${script}</script></body>`);
}

/**
 * Most chats show a preview's picture only if its address is whole.
 * @param {string} page
 * @param {string} address the site's, or empty
 */
export const withPreviewAt = (page, address) =>
  address ? page.replace(new RegExp(`"?${PREVIEW}"?`), () => `"${new URL(PREVIEW, address)}"`) : page;
