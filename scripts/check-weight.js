// Fails if what the first answer waits for is over the budget. Usage: node scripts/check-weight.js DIST
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 240_000;

const dist = process.argv[2];
const wasm = readdirSync(dist).filter((name) => name.endsWith(".wasm"));
const first = wasm.find((name) => name.startsWith("hitdice-"));
if (!first) throw new Error(`${dist} has no first wasm`);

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

const total = weigh(["index.html", first]);
console.log(String(total).padStart(8), `bytes gzipped to the first answer, of ${BUDGET} allowed\n`);
const later = weigh(wasm.filter((name) => name !== first));
console.log(String(later).padStart(8), "bytes gzipped that follow it");
if (total > BUDGET) process.exit(1);
