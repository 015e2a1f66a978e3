// Starts the app, and shows on the splash how far its download has got.
import { asWasm, asset } from "./asset.js";

/** @param {number} size */
function progressBar(size) {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#splash progress"));
  let count = 0;
  return (/** @type {number} */ bytes) => Object.assign(bar, { max: size, value: (count += bytes) });
}

/** @param {string} path */
function moveTo(path) {
  history.replaceState(history.state, "", path + location.search + location.hash);
  for (const link of document.querySelectorAll("link")) link.href = link.getAttribute("href") ?? "";
}

/**
 * Some hosts serve a folder's page without the folder's slash, which sends relative addresses one level up. Others
 * serve `name.html` as `name`. Only trying tells them apart.
 * @param {() => Promise<unknown>} attempt
 */
async function asFolderIfNeedBe(attempt) {
  const path = location.pathname;
  try {
    await attempt();
  } catch (error) {
    if (/(\/|\.html)$/.test(path)) throw error;
    moveTo(`${path}/`);
    await attempt().catch(() => {
      moveTo(path);
      throw error;
    });
  }
}

/**
 * @param {(options: { module_or_path: Response }) => Promise<unknown>} start from wasm-bindgen's glue
 * @param {string} name the first wasm
 * @param {number} [size] before any compression by the host, as the bytes are counted after it; unknown in development
 * @returns {Promise<boolean>} whether the app has started
 */
export async function load(start, name, size = 0) {
  const splash = document.getElementById("splash");
  splash?.classList.add("running");
  try {
    await asFolderIfNeedBe(async () => start({ module_or_path: asWasm(await asset(name, { onBytes: size ? progressBar(size) : undefined })) }));
    return true;
  } catch (error) {
    console.error(error);
    splash?.classList.add("failed");
    return false;
  }
}
