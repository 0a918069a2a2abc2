/**
 * Keeps the site for offline use. A page is always served the files of its own version, whichever
 * worker is in charge, so a new one can take over at any moment.
 */

import { cacheName } from "./cache-name.js";
import { fetchSound } from "./fetch-sound.js";

const worker = /** @type {any} */ (self);
const { registration } = worker;
const { scope } = registration;
const CACHE = cacheName(scope);
/** The page has the empty name. */
const NAMES = [...Object.keys(BUILD.files), ""];
/** A catalogue is kept only once a page has asked for it. */
const CATALOGUE = /\/locale\/[^/]+$/;
const STARTING_MS = 15_000;

/** Hosts add to pages, so this one is known by its last element, not a hash. @param {string} page */
const isOurPage = (page) => page.includes(`end-of-${BUILD.version}`);

/** @type {(name: string, file: Response) => Promise<boolean>} */
async function isSound(name, file) {
  if (!name) return file.ok && isOurPage(await file.text());
  if (!BUILD.files[name]) return file.ok;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return BUILD.files[name] === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Downloads a file into the cache, unless it is there and sound. @param {string} name */
async function mend(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(scope + name, { ignoreVary: true });
  if (kept && (await isSound(name, kept).catch(() => false))) return;
  await cache.delete(scope + name, { ignoreVary: true });
  const hash = BUILD.files[name];
  const file = await (hash
    ? fetchSound(scope + name, { integrity: hash })
    : fetch(scope + name, { cache: "reload" }));
  if (!hash && !(await isSound(name, file.clone()))) throw new Error(`${name} is not ours`);
  // A response that was redirected cannot answer a navigation.
  await cache.put(scope + name, new Response(file.body, file));
}

/** Returns the ends of the names of the catalogues that any version has kept. */
async function cataloguesKept() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url.match(CATALOGUE)?.[0]);
}

const browsersLanguage = () =>
  navigator.languages
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag) => tag === "en" || NAMES.includes(`${BUILD.version}/locale/${tag}.js`));

/** A file of any other version fails, and then this one is not installed. @param {string} [language] */
async function mendAll(language) {
  const kept = await cataloguesKept();
  // Before any page of this version has run, as after one that spoke only English.
  if (!language && !kept.some(Boolean)) language = browsersLanguage();
  const wanted = [undefined, `/locale/${language}.js`, ...kept];
  await Promise.all(NAMES.filter((name) => wanted.includes(name.match(CATALOGUE)?.[0])).map(mend));
}

async function isOnlyTab() {
  /** @type {{ url: string }[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
}

/** The one open page is of this version, so no other is needed, unless it is a newer one on its way. */
async function dropOtherVersions() {
  const names = await caches.keys();
  if (!(await isOnlyTab()) || registration.installing || registration.waiting) return;
  for (const name of names) {
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function serve(request) {
  const name = request.url
    .split(/[?#]/)[0]
    .slice(scope.length)
    .replace(/^index\.html$/, "");
  // The page asks for a reload of a file that has failed it.
  const isToBeKept = request.cache === "reload" || CATALOGUE.test(name);
  if (isToBeKept && NAMES.includes(name)) await mend(name).catch(() => {});
  const [version] = name.match(/^v-\w+(?=\/)/) ?? [];
  const within = { cacheName: cacheName(scope, version), ignoreVary: true };
  const kept = await caches.match(scope + name, within).catch(() => undefined);
  if (!kept) return fetch(request);
  if (name) return kept;
  // Without its script the page is no use, and the host may have only a newer one by now.
  const script = await caches.match(`${scope}${BUILD.version}/page.js`, within);
  return script && (await isSound(name, kept.clone())) ? kept : fetch(request).catch(() => kept);
}

/**
 * Chromium can lose the request for a worker's script that it takes over in the middle of, so the
 * page that asked is loaded again. Those of the release with storage 1 cannot see to that themselves.
 *
 * @param {{ source: any, ports: MessagePort[] }} asking Only such a page sends a port, for the answer.
 */
async function takeOver({ source: page, ports: [answer] }) {
  const asked = Date.now();
  if (!(await isOnlyTab())) return answer?.postMessage(false);
  await worker.skipWaiting();
  if (answer && Date.now() - asked < STARTING_MS) await page.navigate(page.url);
}

/**
 * Mends the cache, and answers with this version's name once it is whole.
 *
 * @param {{ data: { version: string, language: string }, ports: MessagePort[] }} asking The page's own.
 */
async function tend({ data: { version, language }, ports: [answer] }) {
  await mendAll(language);
  answer.postMessage(BUILD.version);
  if (version === BUILD.version) await dropOtherVersions();
}

/** @type {Record<string, (event: any) => unknown>} */
const handlers = {
  install: (event) => event.waitUntil(mendAll()),
  // So that even a first visit's page goes on working offline.
  activate: (event) => event.waitUntil(worker.clients.claim()),
  fetch: (event) =>
    event.request.method === "GET" &&
    event.request.url.startsWith(scope) &&
    event.respondWith(serve(event.request)),
  message: (event) => event.waitUntil(event.data.version ? tend(event) : takeOver(event)),
};
for (const [type, handle] of Object.entries(handlers)) worker.addEventListener(type, handle);
