/**
 * The database file in IndexedDB, as blocks. Each store is one transaction, so a crash leaves the
 * file as it was before or after. It also names the file anew, and is refused if another tab has
 * done so since this one last looked, so that tabs cannot fork the game.
 */

export const BLOCK_BYTES = 4096;

/** @typedef {{ name: string, size: number }} Edition */

/** @type {Edition} */
const EMPTY = { name: "", size: 0 };

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
const committed = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Shelf {
  #edition = EMPTY;
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} site Two copies of the game on one host keep their games apart. */
  static async open(site) {
    const opening = indexedDB.open(`pyramid ${site}`, 1);
    opening.onupgradeneeded = () => {
      for (const name of ["blocks", "about"]) opening.result.createObjectStore(name);
    };
    return new Shelf(await resultOf(opening));
  }

  async load() {
    const { blocks, about } = this.#begin("readonly");
    const [edition = EMPTY, indexes, contents] = await Promise.all([
      resultOf(about.get("edition")),
      resultOf(blocks.getAllKeys()),
      resultOf(blocks.getAll()),
    ]);
    const file = new Uint8Array(edition.size);
    indexes.forEach((index, n) => {
      const start = Number(index) * BLOCK_BYTES;
      if (start < file.length) file.set(contents[n].subarray(0, file.length - start), start);
    });
    this.#edition = edition;
    return file;
  }

  /**
   * False, with nothing stored, if another tab has changed the file.
   *
   * @param {Map<number, Uint8Array>} changed
   * @param {number} size
   */
  async store(changed, size) {
    const { blocks, about, transaction } = this.#begin(changed.size ? "readwrite" : "readonly");
    const found = (await resultOf(about.get("edition"))) ?? EMPTY;
    if (found.name !== this.#edition.name) return false;
    if (!changed.size) return true;
    const edition = { name: crypto.getRandomValues(new Uint32Array(3)).join(), size };
    try {
      for (const [index, block] of changed) blocks.put(block, index);
      about.put(edition, "edition");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await committed(transaction);
    this.#edition = edition;
    return true;
  }

  /** Keeps the file under another name, and leaves an empty one. */
  async setAside() {
    const file = await this.load();
    const { blocks, about, transaction } = this.#begin("readwrite");
    about.put(file, `set aside ${new Date().toISOString()}`);
    about.delete("edition");
    blocks.clear();
    await committed(transaction);
  }

  /** @param {IDBTransactionMode} mode */
  #begin(mode) {
    const names = ["blocks", "about"];
    const transaction = this.#database.transaction(names, mode, { durability: "strict" });
    const [blocks, about] = names.map((name) => transaction.objectStore(name));
    return { blocks, about, transaction };
  }
}
