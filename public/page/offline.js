// The page's side of working offline and updating; see src/browser/offline.rs.
import { partsSettled } from "./parts.js";
import { report } from "./status.js";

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
 * @param {ServiceWorkerContainer} workers
 * @param {Promise<boolean>} starting
 */
async function watchWorker(workers, starting) {
  report("offline", "pending");
  workers.addEventListener("message", ({ data }) => report("offline", data));
  workers.startMessages();
  const hasStarted = await starting;
  // A first worker reuses the page's own downloads, so it waits for them to end.
  if (hasStarted && !workers.controller) await partsSettled;
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  let updating = false;
  let running = registration.active;
  if (!running) report("fresh", "true");

  const update = () => {
    updating = true;
    running = registration.waiting ? registration.active : null;
    if (registration.waiting) registration.waiting.postMessage("take-over");
    else location.reload();
  };
  const look = () => {
    const { installing, waiting, active } = registration;
    running ??= active;
    for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    if (updating && active !== running) return location.reload();
    // Another tab may have switched to the new release already.
    if (running && (waiting || active !== running)) {
      // An app that has not started can show no Update button, and has nothing to lose.
      if (!hasStarted) return update();
      report("update", "ready");
    }
    active?.postMessage("check");
    active?.postMessage({ running: document.documentElement.dataset.release });
    if (!active && !installing && !waiting) report("offline", "failed");
  };
  registration.addEventListener("updatefound", look);
  addEventListener("hitdice:update", update);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(look, look);
  });
  look();
}

/** @param {Promise<boolean>} starting whether the app starts */
export function keepOffline(starting) {
  // There is no worker on plain HTTP, and development, an embed and the single file have no use for one.
  const isHostedRelease = document.documentElement.matches("[data-release]:not([data-embed], [data-single])");
  if (!isHostedRelease || top !== window || !("serviceWorker" in navigator)) return;
  watchInstalling();
  watchWorker(navigator.serviceWorker, starting).catch(() => report("offline", "failed"));
}
