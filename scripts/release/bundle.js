import { buildSync } from "esbuild";

/**
 * A module with all that it imports, as one plain script. Not every browser that we support can run a module as a
 * service worker.
 * @param {string} contents its imports are resolved from public/
 * @param {Record<string, string>} [define] expressions to replace
 */
export const bundle = (contents, define) =>
  buildSync({
    stdin: { contents, resolveDir: "public" },
    bundle: true,
    minify: true,
    target: ["chrome105", "firefox115", "safari16.4"],
    // Generated code resolves its files against this. We take only their names, so any root will do.
    define: { "import.meta.url": '"file:///"', ...define },
    // The glue lists the loader once for each part.
    logOverride: { "duplicate-object-key": "silent" },
    write: false,
  }).outputFiles[0].text;
