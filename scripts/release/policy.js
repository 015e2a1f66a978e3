import { hashOf, inlineCode } from "../../public/inline-code.js";

/**
 * The `<meta>` of a content security policy that allows the page's own inline code, by hash, and its own files.
 * @param {string} page
 * @param {"'self'" | ""} files where the page may load files from
 */
export async function policyFor(page, files) {
  /** @param {"script" | "style"} tag */
  const inline = async (tag) => (await Promise.all(inlineCode(page, tag).map(hashOf))).map((hash) => `'${hash}'`).join(" ");
  const policy = [
    `default-src ${files || "'none'"}`,
    `script-src ${files} 'wasm-unsafe-eval' ${await inline("script")}`,
    // The readers' worker is made in memory; see public/page/import.js.
    `worker-src ${files} blob:`,
    `style-src ${await inline("style")}`,
    `img-src ${files || "data:"}`,
    // The Share panel's preview is the page itself.
    `frame-src 'self' ${files ? "" : "file:"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

/** @param {string} page */
export async function withPolicy(page) {
  const charset = /<meta charset[^>]*>/;
  if (!charset.test(page)) throw new Error("the page has no charset to put the policy after");
  return page.replace(charset, `$&${await policyFor(page, "'self'")}`);
}
