// Keeps one whole release for use offline. The build puts RELEASE before this text.
/* global RELEASE */
import { hashOf, isWhole } from "./inline-code.js";
import { SINGLE_FILE, singleFile } from "./single-file.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const OURS = `hitdice ${scope} `;
const CACHE = OURS + RELEASE.version;
const PAGE = "index.html";
/** The name of an asset of any release. */
const HASHED = /^\w+-[0-9a-f]{16}[\w.]+$/;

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
  return !Object.hasOwn(RELEASE.assets, name) || RELEASE.files[name] === (await hashOf(body));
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
}

/** @param {string} name */
const stored = (name) => caches.match(name, { cacheName: CACHE });

/**
 * A damaged copy counts as none, so the host's is used until `readiness` has replaced it.
 * @param {string} name
 */
async function verified(name) {
  const response = await stored(name);
  return response && (await isIntact(name, response)) ? response : undefined;
}

/**
 * The app is waiting, so only the size is looked at here. `readiness` checks the hash once the app has started.
 * @param {string} name
 */
async function storedAsset(name) {
  const body = await (await stored(name))?.blob();
  return body?.size === RELEASE.assets[name] ? new Response(body) : undefined;
}

/** @param {string} name */
async function verifiedBytes(name) {
  const response = await verified(name);
  if (!response) throw new Error(`${name} is not in the cache`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A file as this release has it, or nothing. The single file is not stored, but made from what is.
 * @param {string} name
 */
function kept(name) {
  if (Object.hasOwn(RELEASE.assets, name)) return storedAsset(name);
  if (name !== SINGLE_FILE) return verified(name);
  const headers = { "content-type": "text/html; charset=utf-8" };
  return singleFile(RELEASE, verifiedBytes).then((page) => new Response(page, { headers }), () => undefined);
}

const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);

/**
 * For a tab that is still on an older release, whose files the host no longer has.
 * @param {string} name
 */
async function olderAsset(name) {
  const copies = await Promise.all((await otherCaches()).map((cacheName) => caches.match(name, { cacheName })));
  return copies.find(Boolean);
}

/**
 * Any other tab may be on an older release, so those are kept until a tab of this one is alone.
 * @param {Client} tab which runs this release
 */
async function dropOlderReleases(tab) {
  const [others, tabs] = await Promise.all([otherCaches(), worker.clients.matchAll()]);
  // One of the caches would be the next release's.
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some(({ id }) => id !== tab.id)) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The browser or another app may have emptied the cache, so it is looked at, and filled again. */
async function readiness() {
  const found = await Promise.all(Object.keys(RELEASE.files).map(verified));
  return found.every(Boolean) ? "ready" : cacheRelease().then(() => "ready", () => "failed");
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "check") event.waitUntil(readiness().then((status) => event.source?.postMessage(status)));
  if (event.data?.running === RELEASE.version) event.waitUntil(dropOlderReleases(/** @type {Client} */ (event.source)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET") return;
  if (name !== SINGLE_FILE && !Object.hasOwn(RELEASE.files, name)) {
    if (HASHED.test(name)) event.respondWith(olderAsset(name).then((file) => file ?? fetch(request)));
    return;
  }
  // An embed has no update button, so it takes the newest release that it can reach. A preview is of this one.
  const isEmbed = (request.destination === "iframe" && !request.url.includes("?preview")) || name === "embed.js";
  const answer = isEmbed ? fetch(request).catch(() => kept(name)) : kept(name).then((file) => file ?? fetch(request));
  event.respondWith(answer.then((response) => response ?? Response.error()));
});
