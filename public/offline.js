// The page's side of working offline. It reports through the root element's data; see src/browser/offline.rs.

/**
 * @param {"offline" | "update" | "install"} key
 * @param {string} value
 */
function report(key, value) {
  document.documentElement.dataset[key] = value;
  dispatchEvent(new Event("hitdice:status"));
}

function watchInstalling() {
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0) report("install", "ios");
  /** @type {(Event & { prompt?: () => void }) | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    report("install", "prompt");
  });
  addEventListener("hitdice:install", () => {
    offer?.prompt?.();
    report("install", "");
  });
}

/**
 * Chromium sends a download link past the service worker, so the file is fetched first and saved from memory.
 * @param {ServiceWorkerContainer} workers
 */
function watchDownloads(workers) {
  addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest('a[download][href="hitdice.html"]');
    if (!(link instanceof HTMLAnchorElement) || !workers.controller) return;
    event.preventDefault();
    const response = await fetch(link.href).catch(() => undefined);
    // With no file to save, the plain link lets the browser say what went wrong.
    const href = response?.ok ? URL.createObjectURL(await response.blob()) : link.href;
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** @param {ServiceWorkerContainer} workers */
async function watchWorker(workers) {
  report("offline", "pending");
  workers.addEventListener("message", ({ data }) => report("offline", data));
  workers.startMessages();
  // A first worker waits for the page's own download, so that it can reuse it.
  if (!workers.controller) await new Promise((loaded) => addEventListener("hitdice:loaded", loaded));
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  let updating = false;
  let running = registration.active;

  const look = () => {
    const { installing, waiting, active } = registration;
    running ??= active;
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    if (updating && active !== running) return location.reload();
    // Another tab may have switched to the new release already.
    if (running && (waiting || active !== running)) report("update", "ready");
    if (active) active.postMessage("check");
    else if (!installing && !waiting) report("offline", "failed");
  };
  registration.addEventListener("updatefound", look);
  addEventListener("hitdice:update", () => {
    updating = true;
    running = registration.waiting ? registration.active : null;
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(look, look);
  });
  look();
}

// There is no worker on plain HTTP, and neither an embed nor the single file has a use for one.
if (top === window && "serviceWorker" in navigator && !document.documentElement.matches("[data-embed], [data-single]")) {
  watchInstalling();
  watchDownloads(navigator.serviceWorker);
  watchWorker(navigator.serviceWorker).catch(() => report("offline", "failed"));
}
