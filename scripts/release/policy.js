import { createHash } from "node:crypto";

/** @param {string | Buffer} content */
export const hashOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * The `<meta>` of a content security policy that allows the page's own inline code, by hash, and its own files.
 * @param {string} page
 * @param {"'self'" | ""} files where the page may load files from
 */
export function policyFor(page, files) {
  /** @param {string} tag */
  const inline = (tag) =>
    [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      // A browser hashes the text after it has normalised the line ends.
      .map(([, code]) => `'${hashOf(code.replaceAll("\r\n", "\n"))}'`)
      .join(" ");
  const policy = [
    `default-src ${files || "'none'"}`,
    `script-src ${files} 'wasm-unsafe-eval' ${inline("script")}`,
    // The readers' worker is made in memory; see public/import.js.
    `worker-src ${files} blob:`,
    `style-src ${inline("style")}`,
    `img-src ${files || "data:"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

/** @param {string} page */
export function withPolicy(page) {
  const charset = /<meta charset[^>]*>/;
  if (!charset.test(page)) throw new Error("the page has no charset to put the policy after");
  return page.replace(charset, `$&${policyFor(page, "'self'")}`);
}
