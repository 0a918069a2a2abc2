/** Solve's questions for the host. They wait for each other, and never hold up the table. */

import { byId } from "../dom.js";
import { request } from "../host/host.js";
import { report } from "../host/queue.js";
import { withdrawComplaints } from "../text/messages.js";

/** @import { Gives, Takes } from "../host/protocol.js" */

// An answer that comes sooner than this needs no word while it is awaited.
const SLOW_MS = 250;

const dialog = byId("solve-dialog");
let questions = new AbortController();
let turn = Promise.resolve();

/** Drops the work that is waiting, and stops the search that is under way. */
export function cancelQuestions() {
  questions.abort();
  questions = new AbortController();
  turn = Promise.resolve();
  delete dialog.dataset.busy;
}

/**
 * Runs `work` after any before it, and then `done`, unless it has been cancelled.
 *
 * @param {() => Promise<unknown>} work
 * @param {() => void} done
 */
export function inTurn(work, done) {
  const { signal } = questions;
  const saySlow = () => signal.aborted || byId("solve-prompt").replaceChildren("Solving…");
  dialog.dataset.busy = "";
  const mine = turn.then(async () => {
    if (signal.aborted) return;
    withdrawComplaints();
    const slow = setTimeout(saySlow, SLOW_MS);
    try {
      await work();
    } catch (error) {
      if (!signal.aborted) report(error);
    } finally {
      clearTimeout(slow);
      if (!signal.aborted) done();
      if (turn === mine) delete dialog.dataset.busy;
    }
  });
  turn = mine;
}

/**
 * For the work given to `inTurn`. Once cancelled it throws, but never a Refusal.
 *
 * @template {"solve/read" | "solve/answer"} Name
 * @param {Name} name
 * @param {Takes[Name]} body
 * @returns {Promise<Gives[Name]>}
 */
export function ask(name, body) {
  const { signal } = questions;
  return request(name, body, { signal }).finally(() => signal.throwIfAborted());
}
