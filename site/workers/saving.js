/** Keeps the database in Python's memory and the one in the browser's storage the same. */

import { Shelf } from "./shelf.js";

/**
 * @import { FromWorker, Obstacle, Remedy } from "../messages.js"
 * @import { WatchedFile } from "./watched-file.js"
 */

/** WebKit says "UnknownError" of a connection that only a reload brings back. @type {Record<string, Obstacle>} */
const OBSTACLES = { QuotaExceededError: "full", UnknownError: "lost" };

export class Saving {
  /** Counts the times that the file in memory was thrown away for the stored one. */
  reloads = 0;
  /** Storing is done one turn at a time. @type {Promise<unknown>} */
  turn = Promise.resolve();
  /** Undefined while the player goes on without saving. @type {Shelf | undefined} */
  #shelf;
  #hasFailed = false;
  /** @type {(remedy: Remedy) => void} */
  choose = () => {};
  #file;
  #host;
  #tell;

  /**
   * @param {WatchedFile} file
   * @param {any} host Python's `BrowserHost`.
   * @param {(message: FromWorker) => void} tell
   */
  constructor(file, host, tell) {
    this.#file = file;
    this.#host = host;
    this.#tell = tell;
  }

  /** @param {string} site */
  async open(site) {
    try {
      this.#shelf = await Shelf.open(site);
    } catch (error) {
      const { name } = /** @type {Error} */ (error);
      if (name === "TimeoutError") throw error;
      void this.#meet(name === "UnknownError" ? "lost" : "refused");
    }
    await this.#readShelf();
    // The stand-in may go on adding moves until this is done, and only those are left for later.
    if (this.#shelf?.early) await this.store();
  }

  /** Whether all is well. If the file in memory could not be stored, the stored one replaces it. */
  store() {
    const storing = this.turn.then(() => this.#store());
    this.turn = storing.catch(() => {});
    return storing;
  }

  async #store() {
    const shelf = this.#shelf;
    if (!shelf) return true;
    try {
      const changes = this.#file.takeChanges();
      const json =
        changes.size || !shelf.hasSketch(BUILD.protocol) ? this.#host.sketch() : undefined;
      const sketch = json ? { protocol: BUILD.protocol, json } : undefined;
      if (!(await shelf.store(changes, this.#file.size, sketch)))
        await this.#catchUp(changes.keys());
      else if (sketch && this.#hasFailed) {
        this.#hasFailed = false;
        this.#tell({ type: "saving again" });
      }
      return true;
    } catch (error) {
      this.#hasFailed = true;
      void this.#meet(OBSTACLES[/** @type {Error?} */ (error)?.name ?? ""] ?? "failed").then(() => {
        this.#shelf = undefined;
      });
      // If this fails too, the shelf takes nothing more until it has been read.
      await this.#readShelf().catch(() => {});
      return false;
    }
  }

  /**
   * Tells the player, and waits for their choice.
   *
   * @param {Obstacle} obstacle
   * @param {{ advice?: string, saved?: Blob }} [more]
   * @returns {Promise<Remedy>}
   */
  #meet(obstacle, more = {}) {
    this.#tell({ type: "obstacle", obstacle, ...more });
    return new Promise((resolve) => (this.choose = resolve));
  }

  async #readShelf() {
    for (;;) {
      const content = (await this.#shelf?.load()) ?? new Uint8Array();
      this.#file.replace(content);
      const [trouble, advice] = (await this.#takeUp(false)) ?? [];
      if (!trouble) return;
      const obstacle = trouble === "newer" ? "newer" : "damaged";
      if ((await this.#meet(obstacle, { advice, saved: new Blob([content]) })) === "afresh") {
        await this.#shelf?.setAside();
      } else this.#shelf = undefined;
    }
  }

  /** @param {Iterable<number>} spoilt The blocks that were changed here in vain. */
  async #catchUp(spoilt) {
    const missed = await this.#shelf?.loadMissed(spoilt);
    if (!missed || this.#file.hasChanges) return this.#readShelf();
    this.#file.patch(missed);
    if (await this.#takeUp(true)) await this.#readShelf();
  }

  /**
   * Has Python go on from the file, and from what was played early. Returns any trouble with it.
   *
   * @param {boolean} isChecked
   * @returns {Promise<[string, string] | undefined>}
   */
  async #takeUp(isChecked) {
    const early = this.#shelf?.early;
    this.reloads++;
    const trouble = this.#host.open(early?.firstDeal, isChecked);
    if (!trouble && early) await this.#host.replay(JSON.stringify(early.steps));
    return trouble;
  }
}
