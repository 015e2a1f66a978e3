// Makes hitdice.html from the files of a release. The build runs this, and so does the service worker.

export const SINGLE_FILE = "hitdice.html";

/** @param {Uint8Array} bytes */
function base64(bytes) {
  // In slices, as a call takes only so many arguments.
  const SLICE = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += SLICE) text += String.fromCharCode(...bytes.subarray(at, at + SLICE));
  return btoa(text);
}

/**
 * The whole app as one page. It fetches nothing, so it runs from a disk and in a sandbox with no CORS headers.
 * Assets go in as data blocks, which leaves the page's code, and so the policy's hashes, as they are.
 * @param {Release} release
 * @param {(name: string) => Promise<Uint8Array>} read
 */
export async function singleFile({ assets, singleFilePolicy }, read) {
  const page = new TextDecoder().decode(await read("index.html"));
  const icon = `<link rel=icon href="data:image/svg+xml;base64,${base64(await read("icon.svg"))}">`;
  const blocks = await Promise.all(
    Object.keys(assets).map(async (name) => `<script type=text/plain data-file="${name}">${base64(await read(name))}</script>`),
  );
  return page
    .replace("<html", "<html data-single=true")
    .replace(/<meta[^>]*Content-Security-Policy[^>]*>/, singleFilePolicy)
    .replace(/<link[^>]*>/g, "")
    .replace(/<meta[^>]*\b(og|twitter):[^>]*>/g, "")
    .replace("</title>", `$&${icon}`)
    .replace("<script type=module", `${blocks.join("")}$&`);
}
