// Makes the crash message usable. The app's panic hook only removes its `hidden` attribute.

const crash = /** @type {HTMLElement} */ (document.getElementById("crash"));

crash.querySelector("button")?.addEventListener("click", () => {
  // A release that is waiting may have mended the crash.
  if (document.documentElement.dataset.update) dispatchEvent(new Event("hitdice:update"));
  else location.reload();
});

new MutationObserver(() => {
  // A modal dialog blocks the page even when hidden, and closing it would call into the broken app.
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  // Not the button, which a key still held down would press.
  crash.focus();
}).observe(crash, { attributeFilter: ["hidden"] });
