// Keeps one whole release for use offline. The build puts RELEASE before this text.
/* global RELEASE */
import { SINGLE_FILE, singleFile } from "./single-file.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const OURS = `hitdice ${scope} `;
const CACHE = OURS + RELEASE.version;
const PAGE = "index.html";

/** @param {string} address */
const nameOf = (address) => address.split(/[?#]/)[0].replace(scope, "") || PAGE;

/**
 * Fails unless the file is whole and of this release. Hosts may add to a page, so a page is known by its stamp.
 * @param {string} address
 * @param {RequestInit} options
 */
async function download(address, options) {
  const response = await fetch(address, options);
  const body = await response.blob();
  const isStray = nameOf(address) === PAGE && !(await body.text()).includes(RELEASE.version);
  if (!response.ok || isStray) throw new Error(`${address} is not of release ${RELEASE.version}`);
  // A fresh response, as a redirected one cannot answer a navigation.
  return new Response(body, { headers: response.headers });
}

/**
 * The browser's own copy if that is provably of this release, so that nothing comes down twice; otherwise the host's.
 * @param {string} name
 */
async function obtain(name) {
  // The browser has the page under the address that was opened, such as "./?from=chat".
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const opened = tabs.map((tab) => tab.url).find((address) => nameOf(address) === name) ?? name;
  const integrity = RELEASE.files[name];
  return download(opened, { cache: "only-if-cached", mode: "same-origin", integrity }).catch(() =>
    // Hosts may minify or recompress what is not an asset.
    download(name, { cache: "reload", integrity: RELEASE.assets.includes(name) ? integrity : "" }),
  );
}

async function cacheRelease() {
  const files = await Promise.all(Object.keys(RELEASE.files).map(async (name) => ({ name, response: await obtain(name) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

/** @param {string} name */
const cached = (name) => caches.match(name, { cacheName: CACHE });

/** @param {string} name */
async function cachedBytes(name) {
  const response = await cached(name);
  if (!response) throw new Error(`${name} is not in the cache`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A file as this release has it, or nothing. The single file is not stored, but made from what is.
 * @param {string} name
 */
function kept(name) {
  if (name !== SINGLE_FILE) return cached(name);
  const headers = { "content-type": "text/html; charset=utf-8" };
  return singleFile(RELEASE, cachedBytes).then((page) => new Response(page, { headers }), () => undefined);
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** The browser or another app may have emptied the cache, so it is looked at, and filled again. */
async function readiness() {
  const found = await Promise.all(Object.keys(RELEASE.files).map(cached));
  return found.every(Boolean) ? "ready" : cacheRelease().then(() => "ready", () => "failed");
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));

worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => worker.clients.claim())));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(readiness().then((status) => event.source?.postMessage(status)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET" || !(name === SINGLE_FILE || Object.hasOwn(RELEASE.files, name))) return;
  // An embed has no update button, so it takes the newest release that it can reach.
  const isEmbed = request.destination === "iframe" || name === "embed.js";
  const answer = isEmbed ? fetch(request).catch(() => kept(name)) : kept(name).then((file) => file ?? fetch(request));
  event.respondWith(answer.then((response) => response ?? Response.error()));
});
