/** A file in Python's memory that remembers which of its blocks have been written. */

import { BLOCK_BYTES } from "./shelf.js";

export class WatchedFile {
  path = "/tmp/pyramid.sqlite3";
  /** Counts them all, for telling whether a request has changed anything. */
  writes = 0;
  /** @type {Set<number>} */
  #written = new Set();
  /** @type {any} */
  #files;
  /** @type {any} */
  #node;

  /** @param {any} files Pyodide's file system. */
  constructor(files) {
    files.writeFile(this.path, "");
    const { node } = files.lookupPath(this.path);
    const { write } = node.stream_ops;
    node.stream_ops = {
      ...node.stream_ops,
      write: (/** @type {any[]} */ ...given) => {
        const [, , , length, start] = given;
        const last = Math.floor((start + length - 1) / BLOCK_BYTES);
        for (let index = Math.floor(start / BLOCK_BYTES); index <= last; index++) {
          this.#written.add(index);
        }
        this.writes++;
        return write(...given);
      },
    };
    [this.#files, this.#node] = [files, node];
  }

  get size() {
    return /** @type {number} */ (this.#node.usedBytes);
  }

  /** @param {Uint8Array} content */
  replace(content) {
    this.#files.writeFile(this.path, content);
    this.#written.clear();
  }

  get hasChanges() {
    return this.#written.size > 0;
  }

  /** @param {{ size: number, blocks: Map<number, Uint8Array> }} stored */
  patch({ size, blocks }) {
    const stream = this.#files.open(this.path, "r+");
    for (const [index, block] of blocks) {
      this.#files.write(stream, block, 0, block.length, index * BLOCK_BYTES);
    }
    this.#files.close(stream);
    this.#files.truncate(this.path, size);
    this.#written.clear();
  }

  /** The blocks written since this was last asked. */
  takeChanges() {
    const { buffer, byteOffset } = this.#node.contents ?? new Uint8Array();
    const content = new Uint8Array(buffer, byteOffset, this.size);
    const block = (/** @type {number} */ n) =>
      content.slice(n * BLOCK_BYTES, (n + 1) * BLOCK_BYTES);
    const changed = new Map([...this.#written].map((index) => [index, block(index)]));
    this.#written.clear();
    return changed;
  }
}
