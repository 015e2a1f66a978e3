// A frame tells its host how tall its content is. The host is embed.js, or the Share panel with its preview.
import { report } from "./status.js";

if (parent !== window) {
  const root = document.documentElement;
  const tell = () => parent.postMessage({ hitdiceHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  // The height of what stands in for a page is of no use to anyone.
  new ResizeObserver(() => document.querySelector("#splash:not(.failed), main > .awaited") || tell()).observe(root);
}

addEventListener("message", ({ source, data }) => {
  const preview = document.querySelector("iframe");
  if (source === preview?.contentWindow && data?.hitdiceHeight) report("previewHeight", String(data.hitdiceHeight));
});
