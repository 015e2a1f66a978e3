import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { PUBLIC_URL, SECOND_RELEASE, expect, test } from "./support/test.js";

test("builds a release with other file names and a public address", () => {
  test.setTimeout(900_000);
  const env = { ...process.env, HITDICE_PUBLIC_URL: PUBLIC_URL, NO_COLOR: "true" };
  execFileSync("scripts/build", ["--dist", SECOND_RELEASE, "--filehash", "false"], { env, stdio: "pipe" });
  expect(existsSync(`${SECOND_RELEASE}/hitdice_bg.wasm.xz`)).toBe(true);
});
