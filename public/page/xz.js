// A release packs each wasm with xz, as static hosts offer gzip at best. Development does not.

/** Marks the service worker's answer: it keeps each wasm unpacked too, so that later visits start sooner. */
export const UNPACKED = "x-unpacked";

/** @param {ReadableStream<Uint8Array>} packed */
export async function unpack(packed) {
  const { XzReadableStream } = await import("xz-decompress");
  return new Response(new XzReadableStream(packed), { headers: { "content-type": "application/wasm", [UNPACKED]: "true" } });
}
