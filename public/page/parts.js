// Downloads the parts of the app that follow the first wasm, when src/ui/shell/parts.rs asks for them.
import { NAMES, asWasm, asset } from "./asset.js";

const LONGEST_SILENCE = 20_000;

/** @type {Set<string>} */
const asked = new Set();
// wasm-split-cli's names for a part, and for code that parts share.
const awaited = new Set(Object.keys(NAMES).filter((name) => /^(split|chunk)_/.test(name)));
let settle = () => {};

/** @type {Promise<void>} Resolves when every part has come, or one has failed. */
export const partsSettled = new Promise((resolve) => (settle = resolve));
if (awaited.size === 0) settle();

/** @param {string} name */
async function download(name) {
  // What failed the first time may be in the browser's cache.
  const cache = asked.has(name) ? "reload" : "default";
  asked.add(name);
  const stop = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(new Error(`${name} has stalled`)), LONGEST_SILENCE);
  };
  keepWaiting();
  try {
    return await new Response(await asset(name, { cache, signal: stop.signal, onBytes: keepWaiting })).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Stands in for `fetch` in the loader that wasm-split-cli writes; see scripts/release/split.js.
 * @param {URL} address
 */
export async function fetchPart({ pathname }) {
  const name = pathname.slice(1);
  try {
    const bytes = await download(name);
    awaited.delete(name);
    if (awaited.size === 0) settle();
    return asWasm(bytes);
  } catch (error) {
    settle();
    throw error;
  }
}
