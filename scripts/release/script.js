import { readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A module of public/ as a plain script, with the text of each import in its place. Some of the browsers that we
 * support cannot run a module as a service worker.
 * @param {string} name
 * @returns {string}
 */
export const scriptOf = (name) =>
  readFileSync(join("public", name), "utf8")
    .replace(/^export /gm, "")
    .replace(/^import .* from "(.+)";$/gm, (_, imported) => scriptOf(imported));
