/** Runs the table. No request is answered until what it changed is in the browser's storage. */

import { CoachQueue } from "./coach-queue.js";
import { download, startPython } from "./python.js";
import { RightOfWay } from "./right-of-way.js";
import { Shelf } from "./shelf.js";
import { dropSnapshot } from "./snapshot.js";
import { instantiateSolver } from "./solver.js";
import { WatchedFile } from "./watched-file.js";

/** @import { FromWorker, Obstacle, Remedy, ToWorker } from "../messages.js" */

/** The requests that give way to all others. */
const LONG_WORK = ["import/step", "export"];

const utf8 = new TextEncoder();

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {number} share */
const tellProgress = (share) => tell({ type: "progress", share });

/** Undefined while the player goes on without saving. @type {Shelf | undefined} */
let shelf;
/** @type {WatchedFile} */
let file;
/** @type {any} */
let host;
/** Counts the times that the file in memory was thrown away for the stored one. */
let reloads = 0;
/** Storing is done one turn at a time. @type {Promise<unknown>} */
let turn = Promise.resolve();
/** @type {RightOfWay} */
let rightOfWay;
/** @type {(remedy: Remedy) => void} */
let choose = () => {};
/** @type {Map<number, AbortController>} */
const underWay = new Map();

/**
 * Tells the player, and waits for their choice.
 *
 * @param {Obstacle} obstacle
 * @param {{ advice?: string, saved?: Blob }} [more]
 * @returns {Promise<Remedy>}
 */
function meet(obstacle, more = {}) {
  tell({ type: "obstacle", obstacle, ...more });
  return new Promise((resolve) => (choose = resolve));
}

/** @param {number} [firstDeal] */
async function readShelf(firstDeal) {
  for (;;) {
    const content = (await shelf?.load()) ?? new Uint8Array();
    file.replace(content);
    reloads++;
    const [trouble, advice] = host.open(firstDeal) ?? [];
    if (!trouble) return;
    const obstacle = trouble === "newer" ? "newer" : "damaged";
    if ((await meet(obstacle, { advice, saved: new Blob([content]) })) === "afresh") {
      await shelf?.setAside();
    } else shelf = undefined;
  }
}

/** @param {Iterable<number>} spoilt The blocks that were changed here in vain. */
async function catchUp(spoilt) {
  const missed = await shelf?.loadMissed(spoilt);
  if (!missed || file.hasChanges) return readShelf();
  file.patch(missed);
  reloads++;
  if (host.open(undefined, true)) await readShelf();
}

/** Whether all is well. If the file in memory could not be stored, the stored one replaces it. */
async function store() {
  try {
    const changes = shelf && file.takeChanges();
    if (changes && !(await shelf?.store(changes, file.size))) await catchUp(changes.keys());
    return true;
  } catch {
    void meet("failed").then((remedy) => {
      if (remedy === "unsaved") shelf = undefined;
    });
    // If this fails too, the shelf takes nothing more until it has been read.
    await readShelf().catch(() => {});
    return false;
  }
}

/**
 * @param {Extract<ToWorker, { type: "start" }>} start
 */
async function open({ site, isInstalled, firstDeal }) {
  rightOfWay = new RightOfWay(site);
  const opening = Shelf.open(site).catch(() => undefined);
  const python = await startPython(download(isInstalled ? undefined : tellProgress));
  const coach = new CoachQueue(python.parts);
  const instantiate = () => instantiateSolver(python.parts.solver);
  file = new WatchedFile(python.pyodide.FS);
  host = python.host.BrowserHost(
    file.path,
    instantiate,
    coach.ask,
    coach.withdraw,
    rightOfWay.others,
  );
  shelf = await opening;
  if (!shelf) void meet("refused");
  await readShelf(firstDeal);
  tell({ type: "ready" });
  void python.snapshotKept.then(() => coach.start());
}

/**
 * @param {Extract<ToWorker, { type: "request" }>} request
 * @returns {Promise<[string, string]>} The JSON, and the code if it is a refusal: "unsaved" if it could not be stored.
 */
async function answer({ id, name, body }) {
  const { signal } = /** @type {AbortController} */ (underWay.get(id));
  const bytes = new Uint8Array(body instanceof Blob ? await body.arrayBuffer() : utf8.encode(body));
  await opened;
  for (;;) {
    await turn;
    const before = reloads;
    const answering = host.begin(name, bytes);
    signal.onabort = () => answering.cancel();
    if (signal.aborted) answering.cancel();
    const reply = await answering.reply().finally(() => {
      signal.onabort = null;
      answering.destroy();
    });
    const storing = turn.then(store);
    turn = storing.catch(() => {});
    if (!(await storing)) return ["", "unsaved"];
    // Otherwise it was answered from a file that another tab had changed, and is asked again.
    if (reloads === before) return reply;
  }
}

/** @type {Promise<void>} */
let opened;

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") {
    opened = open(data);
    opened.catch((error) => dropSnapshot().then(() => reportError(error)));
  } else if (data.type === "remedy") choose(data.remedy);
  else if (data.type === "cancel") underWay.get(data.id)?.abort();
  else {
    underWay.set(data.id, new AbortController());
    const done = LONG_WORK.includes(data.name) ? undefined : rightOfWay.take();
    void answer(data)
      .then(([json, refused]) => tell({ type: "reply", id: data.id, json, refused }), reportError)
      .finally(() => {
        underWay.delete(data.id);
        done?.();
      });
  }
};
