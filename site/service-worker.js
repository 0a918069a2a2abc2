/** Keeps one whole version of the site, and serves the page from it alone. */

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `${scope} ${BUILD.version}`;

async function downloadAll() {
  // A file of any other version fails its hash, and then nothing of this one is kept.
  const requests = Object.entries(BUILD.files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherVersions() {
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

/** @param {MessagePort} refuse */
async function takeOverIfAlone(refuse) {
  /** @type {{ url: string }[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) refuse.postMessage("not now");
  else await worker.skipWaiting();
}

/** @type {Record<string, (event: any) => void>} */
const handlers = {
  install: (event) => event.waitUntil(downloadAll()),
  activate: (event) => event.waitUntil(dropOtherVersions()),
  fetch: (event) => event.request.method === "GET" && event.respondWith(serve(event.request)),
  message: (event) => event.waitUntil(takeOverIfAlone(event.ports[0])),
};
for (const [type, handle] of Object.entries(handlers)) worker.addEventListener(type, handle);
