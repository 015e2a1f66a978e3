// Saves the single file. A plain link would go past the service worker in Chromium, and save whatever answers.
import { report } from "./status.js";

/** @param {HTMLAnchorElement} link */
async function save({ href, download }) {
  report("download", "");
  const page = await fetch(href).then((response) => response.text()).catch(() => "");
  // A Wi-Fi login page may answer in its place.
  if (!/<html data-single/.test(page) || !/<\/html>/.test(page)) return report("download", "failed");
  const file = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href: file, download }).click();
  setTimeout(() => URL.revokeObjectURL(file), 60_000);
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[download][href="hitdice.html"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  save(link);
});
