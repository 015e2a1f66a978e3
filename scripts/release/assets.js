// The files of a release that the app's code loads: every wasm, and the glue of the readers.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";

const READERS_GLUE = "readers.js";

/**
 * Puts a hash into each name, so that no cache can give a page the file of another release: `split_dice.wasm` becomes
 * `dice-0123456789abcdef.wasm`.
 * @param {string} site
 * @param {string} build Trunk's name for this build. It goes into the hash, so `--filehash false` changes every name
 * @returns {Record<string, string>} the new names, by the plain ones
 */
export function renameAssets(site, build) {
  const plainNames = readdirSync(site).filter((name) => name.endsWith(".wasm") || name === READERS_GLUE);
  return Object.fromEntries(
    plainNames.map((plain) => {
      const hash = createHash("sha256").update(build).update(readFileSync(join(site, plain))).digest("hex").slice(0, 16);
      // As text, the glue is safe from hosts that minify scripts.
      const name = `${plain.replace(/^split_|(_bg)?\.\w+$/g, "")}-${hash}.${plain === READERS_GLUE ? "txt" : "wasm"}`;
      renameSync(join(site, plain), join(site, name));
      return [plain, name];
    }),
  );
}
