/**
 * The site's IndexedDB database. "blocks" holds SQLite's file. "about" holds its "edition", and
 * what has been played "early", before Python was there to put it in the file.
 */

/**
 * @import { View } from "../src/pyramid_solitaire/page/host/protocol.js"
 *
 * @typedef {object} Sketch What the stand-in goes on from. `python/sketch.py` says what each holds.
 * @property {View} view
 * @property {string[]} cards
 * @property {string[]} line
 * @property {number} moves_given
 * @property {boolean} is_rated
 * @property {string} link
 * @property {string[]} begun
 * @property {number} next_game_id
 *
 * @typedef {{ protocol: string, json: string }} StoredSketch Another protocol's is never read.
 *
 * @typedef {{ after: string, blocks: number[] }} Change Made to the edition of that name.
 * @typedef {object} Edition Storage 1 had only a name and a size.
 * @property {string} name
 * @property {number} size
 * @property {Change[]} [changes]
 * @property {StoredSketch} [sketch]
 *
 * @typedef {{ name: string, body: object, deal: string, made: number }} Step As in `python/early_play.py`.
 * @typedef {object} Early
 * @property {string} name It is new with each step.
 * @property {string} after The name of the edition that it goes on from.
 * @property {number} [firstDeal] For a new player.
 * @property {Step[]} steps
 * @property {StoredSketch} sketch After the steps.
 */

const STORES = ["blocks", "about"];

// A tab that was frozen in the middle of a transaction can hold up every later one.
const PATIENCE_MS = 10_000;

export const newName = () => crypto.getRandomValues(new Uint32Array(3)).join();

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @template Result
 * @param {Promise<Result>} work
 * @param {() => void} [giveUp]
 * @returns {Promise<Result>}
 */
const inTime = (work, giveUp) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException("The storage does not answer.", "TimeoutError"));
      giveUp?.();
    }, PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @param {string} site Two copies of the game on one host keep their games apart. */
export async function connect(site) {
  const opening = indexedDB.open(`pyramid ${site}`, 1);
  opening.onupgradeneeded = () => {
    for (const store of STORES) opening.result.createObjectStore(store);
  };
  return inTime(resultOf(opening));
}

export class SiteStorage {
  /** @type {Promise<IDBDatabase>} */
  connection;
  #site;

  /** @param {string} site */
  constructor(site) {
    this.#site = site;
    this.connection = connect(site);
    this.connection.catch(() => {});
  }

  /**
   * Begins a transaction, and reads in it how things stand.
   *
   * @param {IDBTransactionMode} mode
   * @param {IDBTransactionDurability} [durability]
   */
  async begin(mode, durability = "strict") {
    const start = (/** @type {IDBDatabase} */ database) =>
      database.transaction(STORES, mode, { durability });
    /** @type {IDBTransaction} */
    let transaction;
    try {
      transaction = start(await this.connection);
    } catch {
      // Safari closes the connections of a tab that has been in the background.
      this.connection = connect(this.#site);
      transaction = start(await this.connection);
    }
    const [blocks, about] = STORES.map((name) => transaction.objectStore(name));
    const reading = Promise.all([resultOf(about.get("edition")), resultOf(about.get("early"))]);
    /** @type {[Edition | undefined, Early | undefined]} */
    const [edition, early] = await inTime(reading, () => transaction.abort());
    /** Stores all that `write` asks for, or none of it. @param {() => void} write */
    const commit = (write) =>
      new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        try {
          write();
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    return { blocks, about, edition, early, commit };
  }
}
