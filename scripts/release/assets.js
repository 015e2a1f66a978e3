// The files of a release that the page loads: the two wasm, and the glue of the readers.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../public/inline-code.js";

/** The binary's name, which its files start with. */
export const READERS = "readers";
const ENDINGS = [".js", "_bg.wasm"];

/**
 * Trunk puts no hash into the names of a worker's files, so a page could get those of another release from a cache.
 * @param {string} site
 * @returns {string} what their names start with now
 */
export function renameReaders(site) {
  const hash = createHash("sha256");
  for (const ending of ENDINGS) hash.update(readFileSync(join(site, READERS + ending)));
  const name = `${READERS}-${hash.digest("hex").slice(0, 16)}`;
  for (const ending of ENDINGS) renameSync(join(site, READERS + ending), join(site, name + ending));
  return name;
}

/**
 * Packs each wasm with xz, which makes it a fifth smaller than gzip does; see public/page/xz.js. The readers' glue is
 * packed too, which keeps it from hosts that minify scripts.
 * @param {string} site
 * @returns {Promise<Release["unpacked"]>}
 */
export async function packAssets(site) {
  const files = readdirSync(site).filter((name) => name.endsWith(".wasm") || name.startsWith(READERS));
  const hashes = await Promise.all(files.map(async (name) => [name, await hashOf(readFileSync(join(site, name)))]));
  // The browser allocates the whole dictionary. `pb=0` suits code that has no alignment.
  execFileSync("xz", ["--check=crc32", "--lzma2=preset=9e,dict=2MiB,pb=0,lc=4", ...files], { cwd: site });
  return Object.fromEntries(hashes);
}
