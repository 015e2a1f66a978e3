// What a frame and its host tell each other. The host is embed.js, or the Share panel with its preview.
import { report } from "./status.js";

const root = document.documentElement;

/** A sheet opens in the part of a tall frame that is on the reader's screen. */
function noteWhatIsSeen() {
  const observer = new IntersectionObserver(([{ intersectionRect: seen }]) => {
    observer.disconnect();
    root.style.setProperty("--unseen-above", `${seen.top}px`);
    root.style.setProperty("--unseen-below", `${Math.max(innerHeight - seen.bottom, 0)}px`);
  });
  observer.observe(root);
}

if (parent !== window) {
  const tell = () => parent.postMessage({ hitdiceHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  // The height of what stands in for a page is of no use to anyone.
  new ResizeObserver(() => document.querySelector("#splash:not(.failed), main > .awaited") || tell()).observe(root);
  for (const event of ["pointerdown", "keydown", "click"]) addEventListener(event, noteWhatIsSeen, true);
}

addEventListener("message", ({ source, data }) => {
  const preview = document.querySelector("iframe");
  if (preview && source === preview.contentWindow && data?.hitdiceHeight) {
    report("previewHeight", `${data.hitdiceHeight} ${preview.getAttribute("src")}`);
  }
});
