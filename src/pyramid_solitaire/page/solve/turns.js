/** Solve's questions for the host. They wait for each other, and never hold up the table. */

import { request } from "../host/host.js";
import { report } from "../host/queue.js";
import { dispatch } from "../store.js";

/** @import { Gives, Takes } from "../host/protocol.js" */

// An answer that comes sooner than this needs no word while it is awaited.
const SLOW_MS = 250;

export class Turns {
  #questions = new AbortController();
  #last = Promise.resolve();
  #showBusy;

  /** @param {(isBusy: boolean) => void} showBusy */
  constructor(showBusy) {
    this.#showBusy = showBusy;
  }

  /** Drops the work that is waiting, and stops the search that is under way. */
  cancel() {
    this.#questions.abort();
    this.#questions = new AbortController();
    this.#last = Promise.resolve();
    this.#showBusy(false);
  }

  /** Runs `work` after any before it, unless it has been cancelled. @param {() => Promise<unknown>} work */
  take(work) {
    const { signal } = this.#questions;
    this.#showBusy(true);
    const mine = this.#last.then(async () => {
      if (signal.aborted) return;
      dispatch("alertWithdrawn");
      const slow = setTimeout(() => signal.aborted || dispatch("solveIsSlow"), SLOW_MS);
      try {
        await work();
      } catch (error) {
        if (!signal.aborted) report(error);
      } finally {
        clearTimeout(slow);
        if (this.#last === mine) this.#showBusy(false);
      }
    });
    this.#last = mine;
  }

  /**
   * Asks the host, from work given to `take`. Once cancelled it throws, but never a Refusal.
   *
   * @template {"solve/read" | "solve/answer"} Name
   * @param {Name} name
   * @param {Takes[Name]} body
   * @returns {Promise<Gives[Name]>}
   */
  ask(name, body) {
    const { signal } = this.#questions;
    return request(name, body, { signal }).finally(() => signal.throwIfAborted());
  }
}
