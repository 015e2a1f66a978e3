interface Release {
  version: string;
  /** What is kept for use offline: each file's name, with its integrity hash. The page has none. */
  files: Record<string, string>;
  /** The files that the app's code loads. They must not differ by a byte, and the single file carries them. */
  assets: string[];
  /** Each packed file by its name without `.xz`, with the hash of what it unpacks to. */
  unpacked: Record<string, string>;
  /** The `<meta>` with the single file's content security policy. */
  singleFilePolicy: string;
}

declare const RELEASE: Release;
