/**
 * What a browser makes out of the download and keeps, to start in a fraction of the time: the
 * files unpacked, and a snapshot of Python's memory just after it has imported the game. They are
 * far larger than the download, and it can do without them.
 */

import { beside } from "../beside.js";
import { cacheName } from "../cache-name.js";

// The service worker's own, so that they go when this version does.
const CACHE = cacheName(beside(".."));
// Saved games come first where room is short.
const ROOM_TO_SPARE = 200e6;
const FNV_PRIME = 16_777_619;

/** @param {string} name */
const addressOf = (name) => beside(`kept/${name}`);

/** Frees its memory now, whoever still refers to it. @param {Uint8Array<ArrayBuffer>} snapshot */
export const release = (snapshot) => snapshot.buffer.transfer?.(0);

/**
 * Not `crypto.subtle`: Chromium holds on to the memory of the copy that it hashes.
 *
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
function checksumOf({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  let sum = length;
  for (let n = 0; n < words.length; n++) sum = Math.imul(sum ^ (sum >>> 15) ^ words[n], FNV_PRIME);
  return `${sum}`;
}

/** @param {string} name */
export async function kept(name) {
  try {
    return await caches.match(addressOf(name), { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

/** @type {(name: string, make: () => Response) => Promise<void>} */
export async function keep(name, make) {
  try {
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE) return;
    await (await caches.open(CACHE)).put(addressOf(name), make());
  } catch {
    // The next start is slower, and that is all.
  }
}

/** A damaged one may start and fail later, or take the tab down with it. @param {string} name */
export async function soundSnapshot(name) {
  try {
    const { body, headers } = /** @type {Response} */ (await kept(name));
    // Not `arrayBuffer()`: the browser would hold on to that memory long after its release.
    const snapshot = new Uint8Array(Number(headers.get("Content-Length")));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      snapshot.set(chunk.value, filled);
      filled += chunk.value.length;
    }
    return checksumOf(snapshot) === headers.get("Checksum") ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(name: string, snapshot: Uint8Array<ArrayBuffer>) => Promise<void>} */
export async function keepSnapshot(name, snapshot) {
  await keep(name, () => {
    const headers = { "Content-Length": `${snapshot.length}`, Checksum: checksumOf(snapshot) };
    return new Response(snapshot, { headers });
  });
  release(snapshot);
}

/** After a failure, in case any of it was to blame. */
export async function dropKept() {
  try {
    const cache = await caches.open(CACHE);
    for (const { url } of await cache.keys()) {
      if (url.startsWith(addressOf(""))) await cache.delete(url);
    }
  } catch {
    // Then nothing is kept.
  }
}
