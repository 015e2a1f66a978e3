// The page of a release, made from index.html as Trunk wrote it.
import { readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundle } from "./bundle.js";

/** What `pattern_script` in Trunk.toml becomes. */
const TRUNK_SCRIPT = /<script[^>]*>[^<]*\/main\.js[^<]*?([\w-]+)_bg\.wasm[^<]*<\/script>/;

/**
 * The wasm is asked for first and the scripts are inside the page, so they come down while that request is on its way.
 * Removes from the site the scripts that the page now holds.
 * @param {string} site with its wasm packed
 */
export function hostedPage(site) {
  const original = readFileSync(join(site, "index.html"), "utf8");
  const app = original.match(TRUNK_SCRIPT)?.[1];
  if (!app) throw new Error("the script that starts the app has changed its shape");
  const [glue, wasm] = [resolve(site, `${app}.js`), `${app}_bg.wasm.xz`];
  const script = bundle(`
    import { run } from "./page/main.js";
    import start from ${JSON.stringify(glue)};
    run(start, "${wasm}", ${statSync(join(site, wasm)).size});`);
  for (const inlined of [glue, join(site, "page")]) rmSync(inlined, { recursive: true });
  return original
    .replace(TRUNK_SCRIPT, "")
    .replace(/<link[^>]*preload[^>]*>/g, "")
    .replace("<title>", `<link rel=preload as=fetch crossorigin href=./${wasm}>$&`)
    .replace("</body>", () => `<script type=module>${script}</script></body>`);
}
