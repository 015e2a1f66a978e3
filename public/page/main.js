// What the page does outside the wasm. A release has this, bundled, as its last script.
import "./crash.js";
import "./device.js";
import "./download.js";
import "./frame.js";
import "./import.js";
import { load } from "./loader.js";
import { keepOffline } from "./offline.js";

/** @type {(...what: Parameters<typeof load>) => void} */
export const run = (...what) => keepOffline(load(...what));
