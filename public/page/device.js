// Keeps the screen awake, and asks the browser not to clear our storage; see src/browser/device.rs.
import { report } from "./status.js";

/** @type {WakeLockSentinel | undefined} */
let lock;
let wanted = false;

async function keepAwake() {
  if (document.hidden) return;
  try {
    await lock?.release();
    lock = wanted ? await navigator.wakeLock.request("screen") : undefined;
    report("awake", wanted ? "on" : "off");
  } catch {
    wanted = false;
    report("awake", "refused");
  }
}

addEventListener("hitdice:awake", () => {
  wanted = !wanted;
  keepAwake();
});
// The browser drops the lock whenever the page is out of sight.
document.addEventListener("visibilitychange", () => wanted && keepAwake());
addEventListener("hitdice:persist", () => navigator.storage?.persist?.().catch(() => {}), { once: true });
