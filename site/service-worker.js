/** Keeps one whole version of the site, and serves the page from it alone. */

import { cacheName } from "./cache-name.js";

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = cacheName(scope);

async function downloadAll() {
  // A file of any other version fails its hash, and then nothing of this one is kept.
  const requests = Object.entries(BUILD.files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
  // One of them is a newer version on its way, which will do this in its turn.
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function serve(request) {
  const address = request.url.split(/[?#]/)[0];
  const name = address === `${scope}index.html` ? scope : address;
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** @param {MessagePort} asker */
async function sayIfAlone(asker) {
  /** @type {{ url: string }[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  asker.postMessage(tabs.filter(({ url }) => url.startsWith(scope)).length <= 1);
}

/** @type {Record<string, (event: any) => void>} */
const handlers = {
  install: (event) => event.waitUntil(downloadAll()),
  activate: (event) => event.waitUntil(dropOtherVersions()),
  fetch: (event) => event.request.method === "GET" && event.respondWith(serve(event.request)),
  message: (event) =>
    event.waitUntil(event.ports[0] ? sayIfAlone(event.ports[0]) : worker.skipWaiting()),
};
for (const [type, handle] of Object.entries(handlers)) worker.addEventListener(type, handle);
