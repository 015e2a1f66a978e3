// The files that the app's code loads, from the host or from inside the single file.

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<ReadableStream<Uint8Array>>} the file as it is stored
 */
export async function asset(name, signal) {
  // See single-file.js.
  const carried = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (carried) return new Blob([Uint8Array.from(atob(carried), (byte) => byte.charCodeAt(0))]).stream();
  const { ok, body } = await fetch(name, { signal });
  if (!ok || !body) throw new Error(`${name} did not load`);
  return body;
}

/**
 * A release packs each wasm with xz, as static hosts offer gzip at best; development does not.
 * @param {string} name
 * @param {ReadableStream<Uint8Array>} stored
 */
export async function unpackWasm(name, stored) {
  const wasm = name.endsWith(".xz") ? new (await import("xz-decompress")).XzReadableStream(stored) : stored;
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}
