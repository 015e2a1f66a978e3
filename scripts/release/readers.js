import { createHash } from "node:crypto";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";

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
