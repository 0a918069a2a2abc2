/**
 * What a gesture means depends on the answer to the one before it. So gestures wait in a queue,
 * one request is in flight at a time, and each gesture is read against the latest view.
 */

import { dispatch, state } from "../store.js";
import { sentences, t } from "../text/translate.js";
import { request } from "./host.js";
import { Refusal } from "./refusal.js";
import { currentView, elapsed, showView } from "./views.js";
import { inPlainSight } from "./waiting.js";

/**
 * @import { Gives, Takes, View } from "./protocol.js"
 * @typedef {{ [Name in keyof Gives]: Gives[Name] extends View ? Name : never }[keyof Gives]} Change
 */

/**
 * @template {Change} Name
 * @typedef {Omit<Takes[Name], "revision">} Details
 */

export const MOVED_ON = t("The game has moved on in another window.");

/** @type {{ gesture: (view: View) => unknown, done: () => void }[]} */
const waiting = [];

/**
 * @param {(view: View) => unknown} gesture
 * @returns {Promise<void>} Once it has run, failed or been dropped.
 */
export function enqueue(gesture) {
  return new Promise((done) => {
    waiting.push({ gesture, done });
    if (!state.isBusy) void drain();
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
  if (name === "new")
    await inPlainSight((signal) => request("new/find", { ...stamp(), ...body }, { signal }));
  const [sent, { game_id: game }] = [stamp(), currentView()];
  /** @type {View} */
  const view = await request(name, /** @type {Takes[Name]} */ ({ ...sent, ...body }));
  // The host stored the clock as it was sent, and the game has gone on since.
  const onTheWay = view.clock_runs && view.game_id === game ? elapsed() - sent.elapsed_ms : 0;
  showView({ ...view, elapsed_ms: view.elapsed_ms + onTheWay });
}

/** Tells the player of a refusal. Any other error is thrown again. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  const { view, code, message: text } = error;
  if (code === "called off") return;
  if (view || code === "offline") dropWaiting();
  if (code === "offline") dispatch("hostLost", { now: performance.now() });
  if (!view) return dispatch("complained", { text });
  showView({ ...view });
  if (state.dialog) dispatch("complained", { text: sentences(text, t("Please try again.")) });
  else if (view.board.status !== "won")
    dispatch("said", { text: sentences(text, t("This is where it stands.")) });
}

export function dropWaiting() {
  for (const { done } of waiting.splice(0)) done();
}

export const stamp = () => ({ revision: currentView().revision, elapsed_ms: elapsed() });

async function drain() {
  dispatch("busyChanged", { isBusy: true });
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      try {
        if (state.isOffline || !state.view) await refresh();
        await next.gesture(currentView());
      } catch (error) {
        report(error);
      } finally {
        next.done();
      }
    }
  } finally {
    dispatch("busyChanged", { isBusy: false });
  }
}

/** Shows the game as the host has it, after opening the link if one is waiting. */
export async function refresh() {
  let view = await request("view", {});
  if (state.isOffline) dispatch("hostReturned");
  const isSame = view.revision === state.view?.revision;
  if (isSame && state.review) return;
  if (isSame && view.clock_runs) view.elapsed_ms = Math.max(view.elapsed_ms, elapsed());
  try {
    // The game that a link replaces is never drawn, not even for a moment.
    if (state.link) view = await request("open", { revision: view.revision, query: state.link });
  } catch (error) {
    if (error instanceof Refusal && error.code === "stale") return refresh();
    if (error instanceof Refusal && error.code !== "offline") dispatch("linkChanged", { link: "" });
    showView(view);
    throw error;
  }
  dispatch("linkChanged", { link: "" });
  showView(view);
}
