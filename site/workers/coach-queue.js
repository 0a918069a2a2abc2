/**
 * The table's line to the coach's worker. A search there can be stopped only with its worker, so
 * questions wait here, where they can be withdrawn and advice can go first.
 */

import { CoachByProxy } from "./coach-by-proxy.js";

/**
 * @import { Parts } from "./download.js"
 * @typedef {object} Asked
 * @property {number} number
 * @property {Uint8Array} question
 * @property {string} urgency
 * @property {(answer?: Uint8Array) => void} settle With nothing, if there is no answer.
 * @property {boolean} [isWithdrawn]
 * @property {boolean} [isSlow]
 */

// A search that has taken this long may well take longer than a new worker takes to start.
const SLOW_MS = 1500;
// The request for a worker's script can be lost, and then it neither starts nor fails.
const LOST_MS = 8000;

export class CoachQueue {
  /** @type {Asked[]} */
  #waiting = [];
  /** @type {Asked | undefined} */
  #inHand;
  /** @type {CoachByProxy | undefined} */
  #worker;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @type {(number: number, question: Uint8Array, urgency: string) => Promise<unknown>} */
  ask = (number, question, urgency) =>
    new Promise((settle) => {
      this.#waiting.push({ number, question, urgency, settle });
      this.#sendNext();
    });

  /** @param {number} number */
  withdraw = (number) => {
    const index = this.#waiting.findIndex((asked) => asked.number === number);
    if (index >= 0) this.#waiting.splice(index, 1)[0].settle();
    else if (this.#inHand?.number === number) this.#note(this.#inHand, { isWithdrawn: true });
  };

  start() {
    if (this.#worker) return this.#worker;
    const worker = new CoachByProxy();
    const lost = setTimeout(() => worker === this.#worker && this.#beginAgain(), LOST_MS);
    worker.onmessage = ({ data }) => {
      const asked = this.#inHand;
      clearTimeout(lost);
      if (data === "loaded") return;
      if (data.isSwollen) this.#replace(data.answer);
      else if (data !== "begun") this.#answered(data.answer);
      else if (asked) setTimeout(() => this.#note(asked, { isSlow: true }), SLOW_MS);
    };
    worker.onerror = () => this.#stop();
    worker.postMessage({ parts: this.#parts });
    this.#worker = worker;
    return worker;
  }

  /**
   * @param {Asked} asked
   * @param {Partial<Asked>} news
   */
  #note(asked, news) {
    const { isSlow, isWithdrawn } = Object.assign(asked, news);
    if (asked === this.#inHand && isSlow && isWithdrawn) this.#replace();
  }

  #beginAgain() {
    if (this.#inHand) this.#waiting.unshift(this.#inHand);
    this.#inHand = undefined;
    this.#stop();
  }

  /** @param {Uint8Array} [answer] */
  #replace(answer) {
    this.#stop(answer);
    this.start();
  }

  /** @param {Uint8Array} [answer] */
  #stop(answer) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#answered(answer);
  }

  /** @param {Uint8Array} [answer] */
  #answered(answer) {
    this.#inHand?.settle(answer);
    this.#inHand = undefined;
    this.#sendNext();
  }

  #sendNext() {
    if (this.#inHand || !this.#waiting.length) return;
    const advice = this.#waiting.findIndex(({ urgency }) => urgency === "advice");
    [this.#inHand] = this.#waiting.splice(Math.max(advice, 0), 1);
    this.start().postMessage({ question: this.#inHand.question });
  }
}
