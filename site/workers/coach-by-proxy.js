/**
 * The coach's worker, as the table's worker sees it. The page runs it and passes its messages on,
 * because in Firefox a worker that starts another can deadlock, and then holds the storage for good.
 */

/** @import { CoachNews, CoachOrder } from "../messages.js" */

let started = 0;
/** @type {CoachByProxy | undefined} */
let latest;

/** @param {CoachOrder} message */
const tellPage = (message) => postMessage(message);

export class CoachByProxy {
  /** @type {(event: { data: any }) => void} */
  onmessage = () => {};
  onerror = () => {};
  #number = ++started;

  constructor() {
    latest = this;
    tellPage({ type: "coach", order: "start", number: this.#number });
  }

  /** @param {unknown} data */
  postMessage(data) {
    tellPage({ type: "coach", order: "send", data });
  }

  terminate() {
    latest = undefined;
    tellPage({ type: "coach", order: "stop" });
  }

  /** What one said just before it was stopped may still be on its way. @param {CoachNews} news */
  static hear({ number, hasFailed, data }) {
    if (!latest || number !== latest.#number) return;
    if (hasFailed) latest.onerror();
    else latest.onmessage({ data });
  }
}
