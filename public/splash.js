// Dresses the page before the app starts. This is not a module, so that it runs before the splash is first drawn.
{
  const root = document.documentElement;
  const BAR_COLOURS = new Map([["light", "#f5f0e8"], ["dark", "#161314"]]);

  /** Gives the browser's own bar the page's colour, now and whenever the app changes the theme. */
  const paintBar = () => {
    for (const meta of /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll("meta[name=theme-color]"))) {
      meta.content = BAR_COLOURS.get(root.dataset.theme || (meta.media.includes("dark") ? "dark" : "light")) ?? "";
    }
  };
  new MutationObserver(paintBar).observe(root, { attributeFilter: ["data-theme"] });

  root.toggleAttribute("data-embed", /[?&](amp;)?embed=1/i.test(location.hash));
  try {
    const linked = location.hash.toLowerCase().match(/[?&](?:amp;)?theme=(light|dark)/)?.[1];
    root.dataset.theme = linked ?? localStorage.getItem("hitdice.theme") ?? "";
  } catch {
    // In a sandbox there is no storage, and so no saved theme.
  }
}
