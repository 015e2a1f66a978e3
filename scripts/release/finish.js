// The last step of a release build: splits the wasm, and adds the security policy, the single file and the service worker.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { hashOf } from "../../public/inline-code.js";
import { SINGLE_FILE, singleFile } from "../../public/single-file.js";
import { renameAssets } from "./assets.js";
import { bundle } from "./bundle.js";
import { withApp, withPreviewAt, withoutTrunkApp } from "./page.js";
import { policyFor, withPolicy } from "./policy.js";
import { splitApp } from "./split.js";

/** For installing and for previews. The browser or the chat fetches them itself. */
const PICTURES = "icons/";
/** The files that are kept for use offline but are not assets: the app's code never loads them. */
const SITE_FILES = ["index.html", "embed.js", "icon.svg", "manifest.webmanifest"];

/** The address that shared links get when the app runs from a disk or localhost, and that previews point at. */
function publicAddress() {
  const address = process.env.HITDICE_PUBLIC_URL;
  if (!address) return "";
  if (!/^https?:\/\/[^\s"<>?#]+$/.test(address)) throw new Error(`HITDICE_PUBLIC_URL is not a plain http(s) address: ${address}`);
  return /(\/|\.html)$/.test(address) ? address : `${address}/`;
}

/** @param {string} site the folder that Trunk has filled */
async function finish(site) {
  /** @param {string} name */
  const read = (name) => readFileSync(join(site, name));
  const { page: bare, build } = withoutTrunkApp(site);
  const glue = splitApp(site);
  const page = withApp(withPreviewAt(bare, publicAddress()), { site, glue, names: renameAssets(site, build) });

  const names = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(site, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => !name.startsWith(PICTURES))
    .sort();
  const hashed = names.map(async (name) => [name, name === "index.html" ? "" : await hashOf(read(name))]);
  const files = Object.fromEntries(await Promise.all(hashed));
  const guarded = await withPolicy(page);
  const worker = bundle('import "./sw.js"');
  const version = createHash("sha256").update(publicAddress() + guarded + worker + JSON.stringify(files)).digest("hex").slice(0, 16);
  const assets = Object.fromEntries(names.filter((name) => !SITE_FILES.includes(name)).map((name) => [name, read(name).length]));
  /** @type {Release} */
  const release = { version, files, assets, singleFilePolicy: await policyFor(page, "") };

  const stamp = `<html data-release="${version}" data-public="${publicAddress()}"`;
  writeFileSync(join(site, "index.html"), guarded.replace("<html", () => stamp));
  writeFileSync(join(site, SINGLE_FILE), await singleFile(release, async (name) => read(name)));
  writeFileSync(join(site, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n${worker}`);
}

await finish(process.env.TRUNK_STAGING_DIR ?? "");
