// An embed has no header. This is not a module, so that it runs before the splash is first drawn.
document.documentElement.toggleAttribute("data-embed", /[?&](amp;)?embed=1/i.test(location.hash));
