/**
 * Python's memory just after it has imported the game. Starting from it takes a fraction of the
 * time. It is far larger than the download, so each browser makes its own, and can do without.
 */

import { cacheName } from "../cache-name.js";

const ADDRESS = new URL("python.snapshot", import.meta.url);
// The service worker's own, so that it goes when this version does.
const CACHE = cacheName(new URL("..", import.meta.url).href);
// Saved games come first where room is short.
const ROOM_TO_SPARE = 200e6;

/** Frees its memory now, whoever still refers to it. @param {Uint8Array<ArrayBuffer>} snapshot */
export const release = (snapshot) => snapshot.buffer.transfer?.(0);

export async function keptSnapshot() {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    if (!kept?.body) return undefined;
    // Not `arrayBuffer()`: the browser would hold on to that memory long after its release.
    const snapshot = new Uint8Array(Number(kept.headers.get("Content-Length")));
    const reader = kept.body.getReader();
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      snapshot.set(chunk.value, filled);
      filled += chunk.value.length;
    }
    return filled === snapshot.length ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} snapshot */
export async function keepSnapshot(snapshot) {
  try {
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE) return;
    const headers = { "Content-Length": `${snapshot.length}` };
    await (await caches.open(CACHE)).put(ADDRESS, new Response(snapshot, { headers }));
  } catch {
    // The next start is slower, and that is all.
  } finally {
    release(snapshot);
  }
}

/** After a start that failed, in case it was to blame. */
export async function dropSnapshot() {
  try {
    await (await caches.open(CACHE)).delete(ADDRESS);
  } catch {
    // Then there is none.
  }
}
