// The page of a release, made from index.html as Trunk wrote it.
import { scriptOf } from "./script.js";

const LOADER = "loader.js";
/** What `pattern_script` in Trunk.toml becomes. */
const TRUNK_SCRIPT = /<script[^>]*>[^<]*\/loader\.js[^<]*?([\w-]+_bg\.wasm)[^<]*<\/script>/;

/**
 * The wasm is asked for first and the scripts are inside the page, so they come down while that request is on its way.
 * @param {(name: string) => Buffer} read a file of the site
 * @returns {{ page: string, inlined: string[] }} the page, and the files that it has made needless
 */
export function hostedPage(read) {
  const original = read("index.html").toString();
  const wasm = original.match(TRUNK_SCRIPT)?.[1];
  if (!wasm) throw new Error("the script that starts the app has changed its shape");
  const glueName = wasm.replace("_bg.wasm", ".js");
  const glue = read(glueName).toString();
  const start = glue.match(/([\w$]+) as default/)?.[1];
  if (!start) throw new Error("the wasm glue has changed its shape");
  // The braces keep the loader's names apart from the glue's.
  const script = `${glue}\n{\n${scriptOf(LOADER)}load(${start}, "${wasm}", ${read(wasm).length});\n}`;
  const page = original
    .replace(TRUNK_SCRIPT, "")
    .replace(/<link[^>]*preload[^>]*>/g, "")
    .replace("<title>", `<link rel=preload as=fetch crossorigin href=./${wasm}>$&`)
    .replace("</head>", () => `<script type=module>${scriptOf("offline.js")}</script></head>`)
    .replace("</body>", () => `<script type=module>${script}</script></body>`);
  return { page, inlined: [LOADER, glueName] };
}
