// A plain static host on loopback, with no special headers, and the browser that visits it.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createGzip } from "node:zlib";

const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

/**
 * Set `source` on the result to publish another release, and `cutOff` to break the downloads whose names it matches.
 * Those that `stall` matches come gzipped, and wait half-way until `resume()`. `sent` lists what was downloaded.
 * @param {string | Record<string, string>} source a folder, or files by name
 */
export async function serve(source) {
  /** @param {string} name */
  const read = (name) => {
    if (typeof site.source !== "string") return site.source[name];
    const file = join(site.source, name);
    return existsSync(file) ? readFileSync(file) : undefined;
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && read(name);
    if (!body) return response.writeHead(404).end();
    site.sent.push(name);
    const headers = { "content-type": TYPES[extname(name)], "cache-control": site.caching };
    if (site.stall?.test(name)) {
      const half = Math.floor(body.length / 2);
      const packed = createGzip();
      packed.pipe(response.writeHead(200, { ...headers, "content-encoding": "gzip" }));
      packed.write(body.slice(0, half));
      packed.flush();
      site.resume = () => void packed.end(body.slice(half));
      return;
    }
    response.writeHead(200, { ...headers, "content-length": Buffer.byteLength(body) });
    if (!site.cutOff?.test(name)) return response.end(body);
    response.write(body.slice(0, body.length / 2), () => response.destroy());
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", () => ready(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    source,
    /** @type {RegExp | undefined} */
    cutOff: undefined,
    /** @type {RegExp | undefined} */
    stall: undefined,
    resume: () => {},
    // Long-lived caching is the hard case for updates.
    caching: "max-age=3600",
    /** @type {string[]} */
    sent: [],
    url: `http://127.0.0.1:${port}${FOLDER}`,
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  return site;
}
