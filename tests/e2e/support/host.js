// A plain static host on loopback, with no special headers, and the browser that visits it.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
};

/**
 * Set `source` on the result to publish another release, and `cutOff` to break the downloads whose names it matches.
 * Those that `stall` matches wait half-way until `resume()`. `alter` rewrites files on their way out.
 * `sent` lists what was downloaded.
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
    // As lenient hosts do, it needs neither the folder's slash nor a page's `.html`.
    const asked = pathname.slice(FOLDER.length) || "index.html";
    const name = extname(asked) ? asked : `${asked}.html`;
    const file = `${pathname}/`.startsWith(FOLDER) && read(name);
    const body = file && site.alter(name, file);
    if (!body) return response.writeHead(404).end();
    site.sent.push(name);
    const headers = { "content-type": site.types[extname(name)] ?? "application/octet-stream", "cache-control": site.caching };
    if (site.stall?.test(name)) {
      const half = Math.floor(body.length / 2);
      response.writeHead(200, headers).write(body.slice(0, half));
      site.resume = () => void response.end(body.slice(half));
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
    types: { ...TYPES },
    /** @type {(name: string, body: string | Buffer) => string | Buffer} */
    alter: (_, body) => body,
    // Long-lived caching is the hard case for updates.
    caching: "max-age=3600",
    /** @type {string[]} */
    sent: [],
    url: `http://127.0.0.1:${port}${FOLDER}`,
    stop: () => new Promise((stopped) => server.close(stopped).closeAllConnections()),
  };
  return site;
}
