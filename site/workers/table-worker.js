/** Runs the table. No request is answered until what it changed is in the browser's storage. */

import { CoachByProxy } from "./coach-by-proxy.js";
import { CoachQueue } from "./coach-queue.js";
import { download } from "./download.js";
import { DownloadError } from "./download-error.js";
import { dropKept } from "./kept.js";
import { startPython } from "./python.js";
import { RightOfWay } from "./right-of-way.js";
import { Saving } from "./saving.js";
import { instantiateSolver } from "./solver.js";
import { WatchedFile } from "./watched-file.js";

/** @import { Failure, FromWorker, ToWorker } from "../messages.js" */

/** The requests that give way to all others. */
const LONG_WORK = ["import/step", "export"];

const utf8 = new TextEncoder();

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {Saving} */
let saving;
/** @type {WatchedFile} */
let file;
/** @type {any} */
let host;
/** @type {RightOfWay} */
let rightOfWay;
/** @type {Map<number, AbortController>} */
const underWay = new Map();

/** @param {string} site */
async function open(site) {
  rightOfWay = new RightOfWay(site);
  const python = await startPython(download((share) => tell({ type: "progress", share })));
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
  saving = new Saving(file, host, tell);
  await saving.open(site);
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
  for (;;) {
    await saving.turn;
    const [before, writes] = [saving.reloads, file.writes];
    const answering = host.begin(name, bytes);
    signal.onabort = () => answering.cancel();
    if (signal.aborted) answering.cancel();
    const reply = await answering.reply().finally(() => {
      signal.onabort = null;
      answering.destroy();
    });
    const hasWritten = file.writes !== writes;
    // The games can be read and exported even when nothing more can be stored.
    if (!(await saving.store())) return hasWritten ? ["", "unsaved"] : reply;
    // Otherwise it was answered from a file that another tab had changed, and is asked again.
    if (saving.reloads === before) return reply;
  }
}

/** @type {(error: unknown) => Failure} */
function causeOf(error) {
  if (!globalThis.WebAssembly) return "no WebAssembly";
  if (error instanceof DownloadError) return "download";
  if (error instanceof DOMException && error.name === "TimeoutError") return "storage";
  return /out of memory|allocat|MemoryError|memory size/i.test(`${error}`) ? "memory" : "other";
}

/** The page ends this worker, and starts another. @param {unknown} error */
async function fail(error) {
  console.error(error);
  const cause = causeOf(error);
  if (cause === "other") await dropKept();
  tell({ type: "failed", cause });
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") open(data.site).catch(fail);
  else if (data.type === "remedy") saving.choose(data.remedy);
  else if (data.type === "coach") CoachByProxy.hear(data);
  else if (data.type === "cancel") underWay.get(data.id)?.abort();
  else {
    underWay.set(data.id, new AbortController());
    const done = LONG_WORK.includes(data.name) ? undefined : rightOfWay.take();
    void answer(data)
      .then(([json, refused]) => tell({ type: "reply", id: data.id, json, refused }), fail)
      .finally(() => {
        underWay.delete(data.id);
        done?.();
      });
  }
};

// Python can also die in work that no request is waiting for.
addEventListener("error", (event) => {
  event.preventDefault();
  void fail(event.error);
});
