import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { DIST, PUBLIC_URL, SECOND_RELEASE, expect, test } from "./support/test.js";

test("builds a release with other file names and a public address", () => {
  test.setTimeout(900_000);
  const env = { ...process.env, HITDICE_PUBLIC_URL: PUBLIC_URL, NO_COLOR: "true" };
  execFileSync("scripts/build", ["--dist", SECOND_RELEASE, "--filehash", "false"], { env, stdio: "pipe" });
  const inBoth = readdirSync(SECOND_RELEASE).filter((name) => readdirSync(DIST).includes(name));
  expect(inBoth.filter((name) => name.endsWith(".wasm"))).toEqual([]);
});
