// The app's database, as another page of its site would see it, and the ways in which a browser may fail it.
import { painted } from "./test.js";

/** Runs in the page. A database that is not there is empty, and is not made by the look. */
async function readAll() {
  const answer = (request) => new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => fail(request.error) }));
  if (!(await indexedDB.databases()).some(({ name }) => name === "hitdice")) return {};
  const database = await answer(indexedDB.open("hitdice"));
  const read = () => {
    const store = database.transaction("documents").objectStore("documents");
    return Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
  };
  // Each read waits for its turn. The first may come between a write and the one that the app has held back for it.
  await read();
  const [keys, texts] = await read();
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}

/** Every text in the database by its key, once the app has written what it has to. Takes a page or a frame. */
export async function documents(page) {
  await painted(page);
  return page.evaluate(readAll);
}

/** The text of the player's library, or null. */
export const stored = async (page) => (await documents(page)).library ?? null;

/** Leaves the database with these texts and no others. No open page is told. */
export const setDocuments = (page, texts) =>
  page.evaluate(
    (texts) =>
      new Promise((done, fail) => {
        const opening = indexedDB.open("hitdice", 1);
        opening.onerror = () => fail(opening.error);
        opening.onupgradeneeded = () => opening.result.createObjectStore("documents");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("documents", "readwrite");
          const store = transaction.objectStore("documents");
          store.clear();
          for (const [key, text] of Object.entries(texts)) store.put(text, key);
          transaction.oncomplete = () => done();
          transaction.onabort = () => fail(transaction.error);
          opening.result.close();
        };
      }),
    texts,
  );

/** Goes to a page of the site that is not the app, from which its storage can be prepared. */
export const besideTheApp = (page, site) => page.goto(`${site.url}icon.svg`);

/** Where formats 1 and 2 were kept. */
export const oldText = (page) => page.evaluate(() => localStorage.getItem("hitdice.saved"));
export const setOldText = (page, text) => page.evaluate((text) => localStorage.setItem("hitdice.saved", text), text);

/**
 * Runs in the page. As in a full store, `put` takes a text that is too long, and the transaction then fails to commit.
 * @param {number} room the most characters that fit
 */
export function limitRoom(room) {
  const { put } = IDBObjectStore.prototype;
  window.allowWrites = () => void (IDBObjectStore.prototype.put = put);
  window.writesTried = 0;
  IDBObjectStore.prototype.put = function (text, key) {
    window.writesTried += 1;
    const request = put.call(this, text, key);
    // A second record with the same key is an error, which aborts the transaction.
    if (text.length > room) this.add(text, key);
    return request;
  };
}

/** Storage so full that dropping the journal does not help. */
export const refuseWrites = (page) => page.evaluate(limitRoom, 0);

/** Waits until the app has given up. Room that came sooner would let one of its shortened journals in. */
export async function allowWrites(page) {
  const tried = () => page.evaluate(() => window.writesTried);
  let before;
  do {
    before = await tried();
    await documents(page);
  } while ((await tried()) !== before);
  await page.evaluate(() => window.allowWrites());
}

/** Runs in the page, and does what a browser does for a site whose data is blocked. */
export function blockStorage() {
  const deny = () => {
    throw new DOMException("denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: deny });
  IDBFactory.prototype.open = deny;
}
