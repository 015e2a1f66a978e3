// Fails if what a first visit downloads is over the budget. Usage: node scripts/check-weight.js DIST
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { READERS } from "./release/assets.js";

const BUDGET = 600_000;

const dist = process.argv[2];
const page = readFileSync(join(dist, "index.html"), "utf8");
const files = ["index.html", ...readdirSync(dist).filter((name) => name.endsWith(".wasm.xz") && page.includes(name))];
if (!files.some((name) => name.endsWith(".wasm.xz"))) throw new Error("index.html names no wasm file");

/** @param {string[]} names */
function weigh(names) {
  let total = 0;
  for (const name of names) {
    const bytes = gzipSync(readFileSync(join(dist, name)), { level: 9 }).length;
    console.log(String(bytes).padStart(8), name);
    total += bytes;
  }
  return total;
}

const total = weigh(files);
console.log(String(total).padStart(8), `bytes gzipped, of ${BUDGET} allowed\n`);
const later = weigh(readdirSync(dist).filter((name) => name.startsWith(READERS)));
console.log(String(later).padStart(8), "bytes gzipped for the readers, which the first answer does not wait for");
if (total > BUDGET) process.exit(1);
