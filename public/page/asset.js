// The files that the app's code loads, from the host or from inside the single file.
import { UNPACKED, unpack } from "./xz.js";

/**
 * @param {string} name
 * @param {{ signal?: AbortSignal, meter?: TransformStream }} [options] a packed download passes through `meter`
 * @returns {Promise<Response>} unpacked
 */
export async function asset(name, { signal, meter = new TransformStream() } = {}) {
  // See single-file.js.
  const carried = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  const response = carried
    ? new Response(Uint8Array.from(atob(carried), (byte) => byte.charCodeAt(0)))
    : await fetch(name, { signal });
  if (!response.ok || !response.body) throw new Error(`${name} did not load`);
  return name.endsWith(".xz") && !response.headers.has(UNPACKED) ? unpack(response.body.pipeThrough(meter)) : response;
}
