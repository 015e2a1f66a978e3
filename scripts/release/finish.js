// Trunk's post-build hook. In a release it adds the security policy, the single file and the service worker.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { SINGLE_FILE, singleFile } from "../../public/single-file.js";
import { hostedPage } from "./page.js";
import { hashOf, policyFor, withPolicy } from "./policy.js";
import { renameReaders } from "./readers.js";
import { scriptOf } from "./script.js";

/** Only installing needs these, and the browser fetches them itself. */
const INSTALL_ICONS = "icons/";
/** The files that are kept for use offline but are not assets: the app's code never loads them. */
const SITE_FILES = ["index.html", "embed.js", "icon.svg", "manifest.webmanifest"];

/** The address that shared links get when the app runs from a disk or localhost. */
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
  const { page, inlined } = hostedPage(read);
  for (const name of inlined) rmSync(join(site, name));
  const readers = renameReaders(site);

  const names = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(site, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => !name.startsWith(INSTALL_ICONS))
    .sort();
  const files = Object.fromEntries(names.map((name) => [name, name === "index.html" ? "" : hashOf(read(name))]));
  const guarded = withPolicy(page);
  const worker = scriptOf("sw.js");
  const version = createHash("sha256").update(publicAddress() + guarded + worker + JSON.stringify(files)).digest("hex").slice(0, 16);
  const assets = names.filter((name) => !SITE_FILES.includes(name));
  /** @type {Release} */
  const release = { version, files, assets, singleFilePolicy: policyFor(page, "") };

  const stamp = `<html data-release="${version}" data-public="${publicAddress()}" data-readers="${readers}"`;
  writeFileSync(join(site, "index.html"), guarded.replace("<html", () => stamp));
  writeFileSync(join(site, SINGLE_FILE), await singleFile(release, async (name) => read(name)));
  writeFileSync(join(site, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n${worker}`);
}

if (process.env.TRUNK_PROFILE === "release") await finish(process.env.TRUNK_STAGING_DIR ?? "");
