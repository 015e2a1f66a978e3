/**
 * Tells the app something through the root element's data; see `on_status` in src/browser/page.rs.
 * @param {"awake" | "download" | "fresh" | "install" | "offline" | "previewHeight" | "update"} key
 * @param {string} value
 */
export function report(key, value) {
  document.documentElement.dataset[key] = value;
  dispatchEvent(new Event("hitdice:status"));
}
