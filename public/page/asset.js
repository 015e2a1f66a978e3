// The files that the app's code loads, from the host or from inside the single file.

/** Each file's name in a release, by its plain name. Development has only plain names. */
export const NAMES = globalThis.RELEASE_NAMES ?? {};

/**
 * @param {string} plainName
 * @param {RequestInit & { onBytes?: (count: number) => void }} [options] `onBytes` hears of each piece that comes
 */
export async function asset(plainName, { onBytes, ...options } = {}) {
  const name = NAMES[plainName] ?? plainName;
  // See single-file.js.
  const carried = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  const response = carried
    ? new Response(Uint8Array.from(atob(carried), (byte) => byte.charCodeAt(0)))
    : await fetch(name, options);
  if (!response.ok || !response.body) throw new Error(`${name} did not load`);
  const meter = new TransformStream({
    transform(piece, next) {
      onBytes?.(piece.length);
      next.enqueue(piece);
    },
  });
  return response.body.pipeThrough(meter);
}

/**
 * Browsers compile a response only if it has this type, which not every host gives it.
 * @param {BodyInit} body
 */
export const asWasm = (body) => new Response(body, { headers: { "content-type": "application/wasm" } });
