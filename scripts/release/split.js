// Cuts the app into a first wasm and the parts that follow it. That must come between cargo and wasm-bindgen, where
// Trunk has no step, so this starts again from cargo's output.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The name of the binary, and of what wasm-bindgen makes of it. */
const APP = "hitdice";
export const FIRST_WASM = `${APP}_bg.wasm`;

/**
 * A tool's messages are shown only if it fails: wasm-opt warns of each part's debug names, which it then strips.
 * @type {(command: string, ...args: string[]) => string}
 */
const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

/**
 * @param {string} site gets every wasm, under its plain name
 * @returns {string} the path of the glue that starts the app
 */
export function splitApp(site) {
  const target = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;
  const work = join(target, "wasm-split");
  rmSync(work, { recursive: true, force: true });
  run("wasm-split-cli", join(target, "wasm32-unknown-unknown/release", `${APP}.wasm`), work, `--out-name=${APP}`);
  const first = join(work, `${APP}.wasm`);
  run("wasm-bindgen", first, `--out-dir=${work}`, "--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript");
  rmSync(first);

  for (const name of readdirSync(work).filter((name) => name.endsWith(".wasm"))) {
    // By name, the copies of one generic function stand together, and gzip makes a twentieth less of them.
    run("wasm-opt", join(work, name), "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers", "-o", join(site, name));
  }

  // The import hides the global `fetch` from this one module.
  const loader = join(work, "__wasm_split.js");
  const ourFetch = `import { fetchPart as fetch } from ${JSON.stringify(resolve("public/page/parts.js"))};\n`;
  writeFileSync(loader, ourFetch + readFileSync(loader, "utf8"));
  return join(work, `${APP}.js`);
}
