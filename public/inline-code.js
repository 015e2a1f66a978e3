// The page's inline scripts and styles, which its security policy lists by their hashes.

/**
 * @param {string} page
 * @param {"script" | "style"} tag
 */
export const inlineCode = (page, tag) =>
  [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
    // A browser hashes the text after it has normalised the line ends.
    .map(([, code]) => code.replaceAll("\r\n", "\n"));

/** @param {string | Uint8Array<ArrayBuffer>} content */
export async function hashOf(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
}

/**
 * Whether a page of any release has all the code that its policy lists. The last of it ends the page, so this fails
 * for a page that is cut short, as well as for one whose code a host has altered. A host may still add to a page.
 * @param {string} page
 */
export async function isWhole(page) {
  const listed = page.match(/<meta[^>]*default-src[^>]*>/)?.[0].match(/sha256-[\w+/]+=/g);
  const found = await Promise.all([...inlineCode(page, "script"), ...inlineCode(page, "style")].map(hashOf));
  return listed?.every((hash) => found.includes(hash)) ?? false;
}
