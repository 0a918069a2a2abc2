/**
 * What a gesture means depends on the answer to the one before it. So gestures wait in a queue,
 * one request is in flight at a time, and each gesture is read against the latest view.
 */

import { openedDialog } from "../dom.js";
import { elapsed, setClock } from "../table/clock.js";
import { complain, isComplaint, say, withdrawComplaints } from "../text/messages.js";
import { findDeal } from "./dealing.js";
import { previewOfView, request } from "./host.js";
import { MOVED_ON } from "./protocol.js";
import { Refusal } from "./refusal.js";
import { currentView, hasView, isReviewing, showView } from "./state.js";

/**
 * @import { Gives, Takes, View } from "./protocol.js"
 * @typedef {{ [Name in keyof Gives]: Gives[Name] extends View ? Name : never }[keyof Gives]} Change
 */

/**
 * A change's body. Left out, the revision is that of the view on show.
 *
 * @template {Change} Name
 * @typedef {Omit<Takes[Name], "revision"> & { revision?: number }} Details
 */

const PULSE_MS = 1000;

/** @type {{ gesture: (view: View) => unknown, done: () => void }[]} */
const waiting = [];
let busy = false;
let offline = false;
/** Until a preview is confirmed, or replaced. @type {Promise<boolean> | undefined} */
let previewWasTrue;
let linkToOpen = "";

/**
 * @param {(view: View) => unknown} gesture
 * @returns {Promise<void>} Once it has run, failed or been dropped.
 */
export function enqueue(gesture) {
  return new Promise((done) => {
    waiting.push({ gesture, done });
    if (!busy) void drain();
  });
}

/**
 * Queues a write that needs nothing from the view.
 *
 * @template {Change} Name
 * @param {Name} name
 * @param {Details<Name>} body
 */
export function command(name, body) {
  enqueue(() => write(name, body));
}

/**
 * Sends a write and shows the view that comes back. Call it from a queued gesture.
 *
 * @template {Change} Name
 * @param {Name} name
 * @param {Details<Name>} body
 */
export async function write(name, body) {
  if ("preview" in document.body.dataset && !(await previewWasTrue)) {
    throw new Refusal({ error: MOVED_ON, code: "stale", view: currentView() });
  }
  // Presses made while a deal is slow to come were not meant for it.
  if (name === "new" && !(await findDeal({ ...stamp(), ...body }, dropWaiting))) return;
  const [sent, { game_id: game }] = [stamp(), currentView()];
  /** @type {View} */
  const view = await request(name, /** @type {Takes[Name]} */ ({ ...sent, ...body }));
  // The host stored the clock as it was sent, and the game has gone on since.
  const onTheWay = view.clock_runs && view.game_id === game ? elapsed() - sent.elapsed_ms : 0;
  showView({ ...view, elapsed_ms: view.elapsed_ms + onTheWay });
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.view || error.code === "offline") dropWaiting();
  if (error.view) {
    showView(error.view);
    if (openedDialog()) complain(`${error.message} Please try again.`);
    else if (error.view.board.status !== "won") say(`${error.message} This is where it stands.`);
    return;
  }
  if (error.code === "offline") {
    offline = true;
    setClock(elapsed(), false);
  }
  complain(error.message);
}

function dropWaiting() {
  for (const { done } of waiting.splice(0)) done();
}

const stamp = () => ({ revision: currentView().revision, elapsed_ms: elapsed() });

async function drain() {
  busy = true;
  document.body.dataset.busy = "";
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      try {
        if (offline || !hasView()) await refresh();
        await next.gesture(currentView());
      } catch (error) {
        report(error);
      } finally {
        next.done();
      }
    }
  } finally {
    busy = false;
    delete document.body.dataset.busy;
  }
}

export async function refresh() {
  let view = await request("view", {});
  if (offline) withdrawComplaints();
  offline = false;
  const isSame = hasView() && view.revision === currentView().revision;
  if (isSame && isReviewing()) return;
  if (isSame && view.clock_runs) view.elapsed_ms = Math.max(view.elapsed_ms, elapsed());
  try {
    // The game that a link replaces is never drawn, not even for a moment.
    if (linkToOpen) view = await request("open", { revision: view.revision, query: linkToOpen });
    linkToOpen = "";
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") return refresh();
    if (error instanceof Refusal && error.code !== "offline") linkToOpen = "";
    showView(view);
    throw error;
  }
  showView(view);
}

async function catchUp() {
  await refresh();
  if (currentView().board.status === "playing") say(MOVED_ON);
}

/** Saves the clock, and notices another window's moves and the server's comings and goings. */
async function pulse() {
  if (busy || "preview" in document.body.dataset) return;
  try {
    if (offline || !hasView()) {
      await request("view", {});
      enqueue(() => {});
      return;
    }
    const sent = stamp();
    const saved = await request("pulse", sent, { keepalive: true });
    if (busy || sent.revision !== currentView().revision) return;
    if (saved.revision !== sent.revision) enqueue(catchUp);
    else if (currentView().clock_runs && saved.elapsed_ms > elapsed()) setClock(saved.elapsed_ms);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Said once: a screen reader should not be told of every failed try.
    if (!isComplaint(error.message)) report(error);
  }
}

async function keepPulsing() {
  if (!document.hidden) await pulse();
  setTimeout(keepPulsing, PULSE_MS);
}

/** @param {View} preview */
async function confirm(preview) {
  document.body.dataset.preview = "";
  const view = await request("view", {}).catch(report);
  const [shown, stored] = [preview, view].map((each) => JSON.stringify({ ...each, elapsed_ms: 0 }));
  if (view && shown !== stored) {
    dropWaiting();
    showView(view);
  }
  delete document.body.dataset.preview;
  return shown === stored;
}

/** @param {string} query The page's query string, which may name a deal. */
export function openTable(query) {
  const preview = query ? undefined : previewOfView();
  linkToOpen = query;
  if (preview) {
    // Cards can be picked at once. A move waits for the host, and is refused if this is out of date.
    showView(preview);
    previewWasTrue = confirm(preview);
  }
  enqueue(() => {});
  void keepPulsing();
  document.addEventListener("visibilitychange", pulse);
}
