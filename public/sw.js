// Keeps one whole release for use offline. The build puts RELEASE before this text.
/* global RELEASE */
import { hashOf, isWhole } from "./inline-code.js";
import { unpack } from "./page/xz.js";
import { SINGLE_FILE, singleFile } from "./single-file.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const OURS = `hitdice ${scope} `;
const CACHE = OURS + RELEASE.version;
const PAGE = "index.html";

/**
 * Some hosts serve a page without its `.html`.
 * @param {string} address
 */
function nameOf(address) {
  const name = address.split(/[?#]/)[0].replace(scope, "") || PAGE;
  return [PAGE, SINGLE_FILE].find((page) => page === `${name}.html`) ?? name;
}

/**
 * Whether a file is whole and of this release. Hosts may minify or recompress what is neither the page nor an asset.
 * @param {string} name
 * @param {Response} response
 */
async function isIntact(name, response) {
  if (!response.ok) return false;
  const body = new Uint8Array(await response.clone().arrayBuffer());
  if (name === PAGE) {
    const page = new TextDecoder().decode(body);
    return page.includes(RELEASE.version) && isWhole(page);
  }
  const hash = RELEASE.assets.includes(name) ? RELEASE.files[name] : RELEASE.unpacked[name];
  return !hash || hash === (await hashOf(body));
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function download(address, options) {
  const response = await fetch(address, options);
  if (!(await isIntact(nameOf(address), response))) throw new Error(`${address} is not of release ${RELEASE.version}`);
  // A fresh response, as a redirected one cannot answer a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/**
 * The browser's own copy if that is provably of this release, so that nothing comes down twice; otherwise the host's.
 * @param {string} name
 */
async function obtain(name) {
  // The browser has the page under the address that was opened, such as "./?from=chat".
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const opened = tabs.map((tab) => tab.url).find((address) => nameOf(address) === name) ?? name;
  const held = download(opened, { cache: "only-if-cached", mode: "same-origin", integrity: RELEASE.files[name] });
  return held.catch(() => download(name, { cache: "reload" }));
}

async function cacheRelease() {
  const files = await Promise.all(Object.keys(RELEASE.files).map(async (name) => ({ name, response: await obtain(name) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  for (const name of Object.keys(RELEASE.unpacked)) {
    const packed = (await cache.match(`${name}.xz`))?.body;
    if (packed) await cache.put(name, await unpack(packed));
  }
}

/**
 * A damaged copy counts as none, so the host's is used until `readiness` has replaced it.
 * @param {string} name
 */
async function cached(name) {
  const response = await caches.match(name, { cacheName: CACHE });
  return response && (await isIntact(name, response)) ? response : undefined;
}

/** @param {string} name */
async function cachedBytes(name) {
  const response = await cached(name);
  if (!response) throw new Error(`${name} is not in the cache`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A file as this release has it, or nothing. An asset comes unpacked. The single file is not stored, but made from what is.
 * @param {string} name
 */
function kept(name) {
  if (name !== SINGLE_FILE) return cached(name.replace(/\.xz$/, ""));
  const headers = { "content-type": "text/html; charset=utf-8" };
  return singleFile(RELEASE, cachedBytes).then((page) => new Response(page, { headers }), () => undefined);
}

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);

/** An older release may have kept a broken page, which can never offer the update. Without it, a reload asks the host. */
async function dropBrokenPages() {
  for (const name of await olderCaches()) {
    const cache = await caches.open(name);
    const page = await cache.match(PAGE);
    if (page && !(await isWhole(await page.text()))) await cache.delete(PAGE);
  }
}

async function dropOlderReleases() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

/** The browser or another app may have emptied the cache, so it is looked at, and filled again. */
async function readiness() {
  const found = await Promise.all(Object.keys({ ...RELEASE.files, ...RELEASE.unpacked }).map(cached));
  return found.every(Boolean) ? "ready" : cacheRelease().then(() => "ready", () => "failed");
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease().then(dropBrokenPages)));

worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(readiness().then((status) => event.source?.postMessage(status)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || !(name === SINGLE_FILE || Object.hasOwn(RELEASE.files, name))) return;
  // An embed has no update button, so it takes the newest release that it can reach. A preview is of this one.
  const isEmbed = (request.destination === "iframe" && !request.url.includes("?preview")) || name === "embed.js";
  const answer = isEmbed ? fetch(request).catch(() => kept(name)) : kept(name).then((file) => file ?? fetch(request));
  event.respondWith(answer.then((response) => response ?? Response.error()));
});
