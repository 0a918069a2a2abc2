/** Runs the coach's worker for the table's. `workers/coach-by-proxy.js` is the other end. */

import { beside } from "../beside.js";

/** @import { CoachNews, CoachOrder } from "../messages.js" */

export class CoachRelay {
  /** @type {Worker | undefined} */
  #worker;
  #tellTable;

  /** @param {(news: CoachNews) => void} tellTable */
  constructor(tellTable) {
    this.#tellTable = tellTable;
  }

  /** @param {CoachOrder} given */
  obey(given) {
    if (given.order === "start") this.#start(given.number);
    else if (given.order === "send") this.#worker?.postMessage(given.data);
    else this.stop();
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {number} number */
  #start(number) {
    this.#worker = new Worker(beside("coach-worker.js"), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#tellTable({ type: "coach", number, data });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#tellTable({ type: "coach", number, hasFailed: true });
    };
  }
}
