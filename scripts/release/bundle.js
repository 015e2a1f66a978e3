import { buildSync } from "esbuild";

/**
 * A module with all that it imports, as one plain script. Not every browser that we support can run a module as a
 * service worker.
 * @param {string} contents its imports are resolved from public/
 */
export const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: "public" },
    bundle: true,
    minify: true,
    target: ["chrome105", "firefox115", "safari16.4"],
    // The glue needs it only for a default address, and we always give it the wasm.
    define: { "import.meta.url": "location.href" },
    write: false,
  }).outputFiles[0].text;
