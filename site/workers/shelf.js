/**
 * The database file in IndexedDB, as blocks. Each store is one transaction, so a crash leaves the
 * file as it was before or after. It also names the file anew, and is refused if another tab has
 * done so since this one last looked, so that tabs cannot fork the game. That tab then reads only
 * the blocks that it has missed.
 *
 * What was played early is handed over with the file. The next store takes it to have been
 * replayed, and removes it, unless it has grown meanwhile: that store is refused too.
 */

import { newName, resultOf, SiteStorage } from "../storage.js";

/** @import { Early, Edition, StoredSketch } from "../storage.js" */

export const BLOCK_BYTES = 4096;

const CHANGES_LISTED = 60;

/** @type {Edition} */
const EMPTY = { name: "", size: 0 };

export class Shelf {
  /** As it was last read. @type {Early | undefined} */
  early;
  /** As this tab last read or wrote it. @type {Edition | undefined} */
  #edition = EMPTY;
  /** The edition that a refused store was made to. @type {Edition | undefined} */
  #overtaken;
  #storage;

  /** @param {SiteStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @param {string} site */
  static async open(site) {
    const storage = new SiteStorage(site);
    await storage.connection;
    return new Shelf(storage);
  }

  async load() {
    const { blocks, edition = EMPTY, early } = await this.#storage.begin("readonly");
    const [indexes, contents] = await Promise.all([
      resultOf(blocks.getAllKeys()),
      resultOf(blocks.getAll()),
    ]);
    const file = new Uint8Array(edition.size);
    indexes.forEach((index, n) => {
      const start = Number(index) * BLOCK_BYTES;
      if (start < file.length) file.set(contents[n].subarray(0, file.length - start), start);
    });
    [this.#edition, this.early] = [edition, early];
    return file;
  }

  /** Whether the stored file comes with a sketch that this version can read. @param {string} protocol */
  hasSketch = (protocol) => !this.early && this.#edition?.sketch?.protocol === protocol;

  /**
   * False, with nothing stored, if another tab or the stand-in has moved on.
   *
   * @param {Map<number, Uint8Array>} changed
   * @param {number} size
   * @param {StoredSketch} [sketch]
   */
  async store(changed, size, sketch) {
    // If this fails, later changes would be to a file that lacks these.
    const known = this.#edition;
    this.#edition = undefined;
    const isWrite = changed.size > 0 || sketch !== undefined;
    const found = await this.#storage.begin(isWrite ? "readwrite" : "readonly");
    const { blocks, about, edition: stored = EMPTY, early, commit } = found;
    this.#overtaken = known;
    if (stored.name !== known?.name || early?.name !== this.early?.name) return false;
    if (!isWrite) {
      this.#edition = known;
      return true;
    }
    const change = { after: known.name, blocks: [...changed.keys()] };
    const changes = [...(known.changes ?? []), change].slice(-CHANGES_LISTED);
    const edition = { name: newName(), size, changes, sketch };
    await commit(() => {
      for (const [index, block] of changed) blocks.put(block, index);
      about.put(edition, "edition");
      if (early) about.delete("early");
    });
    [this.#edition, this.early] = [edition, undefined];
    return true;
  }

  /**
   * After a refused store: the blocks that other tabs have changed, and the `spoilt` ones as they
   * are stored. Undefined if too much has happened to tell, and the file has to be loaded.
   *
   * @param {Iterable<number>} spoilt
   */
  async loadMissed(spoilt) {
    const { blocks, edition = EMPTY, early } = await this.#storage.begin("readonly");
    const { changes = [], size, name } = edition;
    const names = [...changes.map(({ after }) => after), name];
    const first = this.#overtaken ? names.indexOf(this.#overtaken.name) : -1;
    if (first < 0 || size === 0) return undefined;
    const missed = new Set([...spoilt, ...changes.slice(first).flatMap((each) => each.blocks)]);
    const indexes = [...missed].filter((index) => index * BLOCK_BYTES < size);
    const contents = await Promise.all(indexes.map((index) => resultOf(blocks.get(index))));
    [this.#edition, this.early] = [edition, early];
    return { size, blocks: new Map(indexes.map((index, n) => [index, contents[n]])) };
  }

  /** Keeps the file last read under another name and leaves an empty one, unless it has changed. */
  async setAside() {
    const known = this.#edition;
    const file = await this.load();
    const { blocks, about, edition = EMPTY, commit } = await this.#storage.begin("readwrite");
    if (edition.name !== known?.name) return;
    await commit(() => {
      about.put(file, `set aside ${new Date().toISOString()}`);
      about.delete("edition");
      about.delete("early");
      blocks.clear();
    });
  }
}
