/**
 * The database file in IndexedDB, as blocks. Each store is one transaction, so a crash leaves the
 * file as it was before or after. It also names the file anew, and is refused if another tab has
 * done so since this one last looked, so that tabs cannot fork the game. That tab then reads only
 * the blocks that it has missed.
 */

export const BLOCK_BYTES = 4096;

const STORES = ["blocks", "about"];

const CHANGES_LISTED = 60;

/**
 * @typedef {{ after: string, blocks: number[] }} Change Made to the edition of that name.
 * @typedef {{ name: string, size: number, changes?: Change[] }} Edition Storage 1 listed no changes.
 */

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

/**
 * @param {Edition | undefined} edition
 * @param {IDBObjectStore} about
 */
const isCurrent = async (edition, about) =>
  ((await resultOf(about.get("edition"))) ?? EMPTY).name === edition?.name;

/** @param {string} name */
function connect(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const store of STORES) opening.result.createObjectStore(store);
  };
  return resultOf(opening);
}

export class Shelf {
  /** As this tab last read or wrote it. @type {Edition | undefined} */
  #edition = EMPTY;
  /** The edition that a refused store was made to. @type {Edition | undefined} */
  #overtaken;
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} site Two copies of the game on one host keep their games apart. */
  static async open(site) {
    return new Shelf(await connect(`pyramid ${site}`));
  }

  async load() {
    const { blocks, about } = await this.#begin("readonly");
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
    // If this fails, later changes would be to a file that lacks these.
    const known = this.#edition;
    this.#edition = undefined;
    const { blocks, about, transaction } = await this.#begin(
      changed.size ? "readwrite" : "readonly",
    );
    this.#overtaken = known;
    if (!(await isCurrent(known, about))) return false;
    if (!changed.size) {
      this.#edition = known;
      return true;
    }
    const change = { after: known?.name ?? "", blocks: [...changed.keys()] };
    const changes = [...(known?.changes ?? []), change].slice(-CHANGES_LISTED);
    const edition = { name: crypto.getRandomValues(new Uint32Array(3)).join(), size, changes };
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

  /**
   * After a refused store: the blocks that other tabs have changed, and the `spoilt` ones as they
   * are stored. Undefined if too much has happened to tell, and the file has to be loaded.
   *
   * @param {Iterable<number>} spoilt
   */
  async loadMissed(spoilt) {
    const { blocks, about } = await this.#begin("readonly");
    /** @type {Edition} */
    const edition = (await resultOf(about.get("edition"))) ?? EMPTY;
    const { changes = [], size } = edition;
    const first = changes.findIndex(({ after }) => after === this.#overtaken?.name);
    if (first < 0) return undefined;
    const missed = new Set([...spoilt, ...changes.slice(first).flatMap((each) => each.blocks)]);
    const indexes = [...missed].filter((index) => index * BLOCK_BYTES < size);
    const contents = await Promise.all(indexes.map((index) => resultOf(blocks.get(index))));
    this.#edition = edition;
    return { size, blocks: new Map(indexes.map((index, n) => [index, contents[n]])) };
  }

  /** Keeps the file last read under another name and leaves an empty one, unless it has changed. */
  async setAside() {
    const known = this.#edition;
    const file = await this.load();
    const { blocks, about, transaction } = await this.#begin("readwrite");
    if (!(await isCurrent(known, about))) return;
    about.put(file, `set aside ${new Date().toISOString()}`);
    about.delete("edition");
    blocks.clear();
    await committed(transaction);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = () => this.#database.transaction(STORES, mode, { durability: "strict" });
    let transaction;
    try {
      transaction = begin();
    } catch {
      // Safari closes the connections of a tab that has been in the background.
      this.#database = await connect(this.#database.name);
      transaction = begin();
    }
    const [blocks, about] = STORES.map((name) => transaction.objectStore(name));
    return { blocks, about, transaction };
  }
}
