// Starts the app, and shows on the splash how far its download has got. A release has this text inside its page.

/**
 * @param {Response} response
 * @param {number} size in decoded bytes, which is what a reader gets; a compressing host's Content-Length is not
 */
async function showProgress(response, size) {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#splash progress"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  bar.max = size;
  for (let part = await reader.read(); !part.done; part = await reader.read()) bar.value += part.value.length;
}

/**
 * @param {string} name
 * @param {number} [size]
 */
async function wasmFrom(name, size) {
  // The single file carries its assets; see single-file.js.
  const carried = document.querySelector(`script[data-file="${name}"]`)?.textContent;
  if (carried) return Uint8Array.from(atob(carried), (byte) => byte.charCodeAt(0));
  const response = await fetch(name);
  // A clone is counted, as the browser caches compiled code only for the response that it made itself.
  // A broken download is reported by the compiler.
  if (response.ok && size) showProgress(response.clone(), size).catch(() => {});
  return response;
}

/**
 * @param {(options: { module_or_path: Response | Uint8Array }) => Promise<unknown>} start from wasm-bindgen's glue
 * @param {string} name the wasm file
 * @param {number} [size] unknown in development
 */
export async function load(start, name, size) {
  try {
    await start({ module_or_path: await wasmFrom(name, size) });
  } catch (error) {
    console.error(error);
    document.getElementById("splash")?.classList.add("failed");
  }
  dispatchEvent(new Event("hitdice:loaded"));
}
