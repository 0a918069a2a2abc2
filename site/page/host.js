/** Stands in for the page's `host/host.js`: the table is in a worker, not behind a server. */

import { Refusal } from "../../src/pyramid_solitaire/page/host/refusal.js";
import { t } from "../../src/pyramid_solitaire/page/text/translate.js";
import { explainObstacle, hideProgress, offerReload, showProgress } from "./notices.js";
import { installForOffline, takeUpdate } from "./updates.js";

/**
 * @import { Gives, Takes, View } from "../../src/pyramid_solitaire/page/host/protocol.js"
 * @import { FromWorker, ToWorker } from "../messages.js"
 */

const SITE = new URL(".", location.href).pathname;
const LAST_VIEW = `pyramid ${SITE} view`;
const NOT_SAVED = t("That could not be saved, so it was not done. Saved games are unharmed.");

/** @type {Map<number, (reply: { json: string, refused: string }) => void>} */
const awaited = new Map();
let sent = 0;
let isReady = false;
let hasAskedToPersist = false;

/** @returns {View | undefined} */
function rememberedView() {
  try {
    const [protocol, view] = JSON.parse(localStorage.getItem(LAST_VIEW) ?? "[]");
    return protocol === BUILD.protocol ? view : undefined;
  } catch {
    return undefined;
  }
}

/** @param {View} view */
function remember(view) {
  try {
    localStorage.setItem(LAST_VIEW, JSON.stringify([BUILD.protocol, view]));
  } catch {
    // It only makes the next start quicker.
  }
  if (view.board.made === 0 || hasAskedToPersist) return;
  hasAskedToPersist = true;
  void navigator.storage?.persist?.();
}

function isFirstVisit() {
  try {
    return localStorage.getItem(LAST_VIEW) === null;
  } catch {
    return true;
  }
}

const firstView = isFirstVisit()
  ? BUILD.firstViews[Math.floor(Math.random() * BUILD.firstViews.length)]
  : undefined;

/** What to show until the table answers: the game as it was left, or a new player's first deal. */
export const previewOfView = () => firstView ?? rememberedView();

/** @type {Promise<Worker> | undefined} */
let started;

async function startWorker() {
  await takeUpdate();
  const worker = new Worker(new URL("table-worker.js", import.meta.url), { type: "module" });
  // WebKit freezes a page that it keeps for Back even amid a store, which locks out later pages.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    worker.terminate();
    addEventListener("pageshow", () => location.reload());
  });
  showProgress(0);
  worker.onerror = () => offerReload(isReady);
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if (data.type === "reply") awaited.get(data.id)?.(data);
    else if (data.type === "progress") showProgress(data.share);
    else if (data.type === "obstacle")
      explainObstacle(data, (remedy) => send({ type: "remedy", remedy }));
    else {
      isReady = true;
      hideProgress();
      void installForOffline();
    }
  };
  const isInstalled = Boolean(navigator.serviceWorker?.controller);
  /** @type {ToWorker} */
  const start = {
    type: "start",
    site: SITE,
    isInstalled,
    firstDeal: firstView?.number ?? undefined,
  };
  worker.postMessage(start);
  return worker;
}

/** @param {ToWorker} message */
function send(message) {
  started ??= startWorker();
  void started.then((worker) => worker.postMessage(message));
}

/**
 * @template {keyof Takes} Name
 * @param {Name} name
 * @param {Takes[Name]} body
 * @param {{ signal?: AbortSignal | null, keepalive?: boolean }} [options]
 * @returns {Promise<Gives[Name]>}
 */
export async function request(name, body, { signal } = {}) {
  // If two windows side by side both saved their clocks, each would keep undoing the other's work.
  if (name === "pulse" && !document.hidden && !document.hasFocus())
    body = { ...body, elapsed_ms: 0 };
  const id = ++sent;
  const cancel = () => send({ type: "cancel", id });
  signal?.addEventListener("abort", cancel);
  send({ type: "request", id, name, body: body instanceof Blob ? body : JSON.stringify(body) });
  const { json, refused } = await new Promise((resolve) => awaited.set(id, resolve));
  awaited.delete(id);
  signal?.removeEventListener("abort", cancel);
  if (refused === "unsaved") throw new Refusal({ error: NOT_SAVED, code: "storage" });
  if (refused) throw new Refusal(JSON.parse(json));
  const answer =
    name === "export" ? new Blob([json], { type: "application/json" }) : JSON.parse(json);
  if (answer?.board && "revision" in answer) remember(answer);
  return answer;
}

/** @param {string} query */
export const addressOf = (query) => `${location.origin}${SITE}?${query}`;

/** Its links open anywhere, so they are worth handing to the system's share sheet. */
export const linksAreShared = true;
