interface Release {
  version: string;
  /** What is kept for use offline: each file's name, with its integrity hash. The page has none. */
  files: Record<string, string>;
  /** The files that the app's code loads, with their sizes. They must not differ by a byte, and the single file carries them. */
  assets: Record<string, number>;
  /** The `<meta>` with the single file's content security policy. */
  singleFilePolicy: string;
}

declare const RELEASE: Release;

/** The build defines it for the page; see public/page/asset.js. */
declare var RELEASE_NAMES: Record<string, string> | undefined;
