// Takes character files to the readers, a second wasm in a worker, and reports each answer; see src/browser/import.rs.
import { asset } from "./asset.js";

/** @typedef {{ kind: "answered" | "too-large" | "unread" | "crashed" | "no-readers", answer?: string }} Outcome */

const LONGEST_READ = 10_000;
const LONGEST_DOWNLOAD = 60_000;
const MEGABYTE = 1024 * 1024;

/** Runs in the worker, after wasm-bindgen's glue. The first message is the wasm, and each later one a file. */
const WORKER = `
onmessage = ({ data }) => {
  wasm_bindgen({ module_or_path: data.bytes }).then(() => postMessage(""), () => postMessage(null));
  onmessage = ({ data }) => postMessage(wasm_bindgen.answer(new Uint8Array(data.bytes), data.text));
};`;

const root = document.documentElement;
/** The part of the app that shows files loads late, and then sets their limits. */
const listening = new Promise((resolve) => new MutationObserver(resolve).observe(root, { attributeFilter: ["data-most-files"] }));
/** @type {{ script: string, wasm: ArrayBuffer } | undefined} */
let readers;
/** @type {Worker | undefined} */
let worker;
/** @type {File[]} The first one is being read. */
const queue = [];

/** @param {{ kind: "started", count: number } | { kind: "too-many" } | Outcome & { file: string }} detail */
function report(detail) {
  dispatchEvent(new CustomEvent("hitdice:import", { detail }));
}

async function download() {
  // A service worker that is being installed is fetching the same files.
  const end = Date.now() + LONGEST_READ;
  while (root.dataset.offline === "pending" && Date.now() < end) await new Promise((resume) => setTimeout(resume, 20));
  const signal = AbortSignal.timeout(LONGEST_DOWNLOAD);
  const [glue, wasm] = await Promise.all([
    asset("readers.js", { signal }).then((file) => new Response(file).text()),
    asset("readers_bg.wasm", { signal }).then((file) => new Response(file).arrayBuffer()),
  ]);
  // A worker made from memory starts on a disk and in a sandbox too.
  return { script: URL.createObjectURL(new Blob([glue, WORKER], { type: "text/javascript" })), wasm };
}

/**
 * @param {Worker} asked
 * @param {{ bytes: ArrayBuffer, text?: string }} content the worker takes its bytes away
 * @returns {Promise<string | null>} null if it has failed, or is taking too long
 */
function ask(asked, content) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(null), LONGEST_READ);
    /** @param {string | null} answer */
    const finish = (answer) => {
      clearTimeout(timer);
      resolve(answer);
    };
    asked.onmessage = ({ data }) => finish(data);
    asked.onerror = (event) => {
      event.preventDefault();
      finish(null);
    };
    asked.postMessage(content, [content.bytes]);
  });
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

async function startWorker() {
  try {
    readers ??= await download();
    worker = new Worker(readers.script);
    if ((await ask(worker, { bytes: readers.wasm.slice(0) })) === null) throw new Error("the readers did not start");
  } catch (error) {
    console.error(error);
    readers = undefined;
    stopWorker();
  }
}

/**
 * Unlike `file.text()`, this heeds a byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsText(file);
  });

/**
 * @param {File} file
 * @param {boolean} mayStart
 * @returns {Promise<Outcome>}
 */
async function read(file, mayStart) {
  if (file.size > Number(root.dataset.mostMegabytes) * MEGABYTE) return { kind: "too-large" };
  const [bytes, text] = await Promise.all([file.arrayBuffer(), textOf(file)]).catch(() => []);
  if (!bytes) return { kind: "unread" };
  if (!worker && mayStart) await startWorker();
  if (!worker) return { kind: "no-readers" };
  const answer = await ask(worker, { bytes, text });
  if (answer !== null) return { kind: "answered", answer };
  stopWorker();
  return { kind: "crashed" };
}

async function readQueue() {
  // A failed download is tried again for the next files that come, not for each one that is waiting.
  let mayStart = true;
  while (queue.length > 0) {
    const outcome = await read(queue[0], mayStart);
    if (outcome.kind === "no-readers") mayStart = false;
    report({ file: queue[0].name, ...outcome });
    queue.shift();
  }
  // A wasm's memory never shrinks.
  stopWorker();
}

/** @param {File[]} files */
async function take(files) {
  if (files.length === 0) return;
  await listening;
  if (files.length > Number(root.dataset.mostFiles)) return report({ kind: "too-many" });
  report({ kind: "started", count: files.length });
  const isIdle = queue.length === 0;
  queue.push(...files);
  if (isIdle) readQueue();
}

/** @param {Event} event */
function onChange({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.matches("[data-import]")) return;
  const files = Array.from(target.files ?? []);
  // Otherwise the same file could not be chosen twice.
  target.value = "";
  take(files);
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const files = Array.from(event.clipboardData?.files ?? []);
  const isInField = event.target instanceof Element && event.target.matches(":read-write");
  // Text that is copied from a document often comes with a picture of itself.
  if (isInField && text) return;
  if (files.length === 0 && /^\s*[{[]/.test(text)) files.push(new File([text], ""));
  if (files.length > 0) event.preventDefault();
  take(files);
}

/** @type {EventTarget | null} Entering one element comes before leaving the last. */
let entered = null;

/** @param {DragEvent} event */
function onDrag(event) {
  const { type, target, dataTransfer } = event;
  if (!dataTransfer?.types.includes("Files") || root.matches("[data-embed]")) return;
  event.preventDefault();
  if (type === "dragleave" && target !== entered) return;
  entered = target;
  root.toggleAttribute("data-dropping", type === "dragenter" || type === "dragover");
  if (type === "drop") take(Array.from(dataTransfer.files));
}

addEventListener("change", onChange, true);
document.addEventListener("paste", onPaste);
for (const type of /** @type {const} */ (["dragenter", "dragover", "dragleave", "drop"])) addEventListener(type, onDrag);
