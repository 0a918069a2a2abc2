/**
 * Lets long work stand aside while any tab answers a request. A request takes many turns of the
 * event loop, and would wait at each. In another tab it would be overtaken again and again.
 */

// A question for the coach may take far longer, and a tab may be closed before it is done.
const LONGEST_WAIT_MS = 200;

export class RightOfWay {
  /** @type {Map<string, Promise<unknown>>} */
  #taken = new Map();
  /** @type {Map<string, (value: undefined) => void>} */
  #ends = new Map();
  #tabs;

  /** @param {string} site */
  constructor(site) {
    this.#tabs = new BroadcastChannel(`pyramid ${site}`);
    this.#tabs.onmessage = ({ data: [name, isDone] }) =>
      isDone ? this.#release(name) : this.#hold(name);
  }

  /** Takes it for one request. @returns {() => void} To call once that is answered. */
  take() {
    const name = `${Math.random()}`;
    this.#hold(name);
    this.#tabs.postMessage([name, false]);
    return () => {
      this.#release(name);
      this.#tabs.postMessage([name, true]);
    };
  }

  /** Undefined if there is nothing to wait for. */
  others = () => (this.#taken.size ? Promise.all(this.#taken.values()) : undefined);

  /** @param {string} name */
  #hold(name) {
    const over = new Promise((end) => {
      setTimeout(() => this.#release(name), LONGEST_WAIT_MS);
      this.#ends.set(name, end);
    });
    this.#taken.set(name, over);
  }

  /** @param {string} name */
  #release(name) {
    this.#ends.get(name)?.(undefined);
    this.#ends.delete(name);
    this.#taken.delete(name);
  }
}
