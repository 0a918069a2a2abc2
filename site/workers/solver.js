/** An instance of solver.wasm, as `Instance` in `_solver/runtime.py` describes it. */

const PAGE_BYTES = 65_536;

let pagesGrown = 0;

/** Returns the memory that searches have taken in this worker, whether or not it is still in use. */
export const bytesGrown = () => pagesGrown * PAGE_BYTES;

/** @param {WebAssembly.Module} module */
export function instantiateSolver(module) {
  const { exports } = new WebAssembly.Instance(module);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return {
    run: exports.run,
    /** @type {(address: number, size: number) => Uint8Array} */
    read: (address, size) => new Uint8Array(memory.buffer, address, size),
    /** @type {(address: number, data: Uint8Array) => void} */
    write: (address, data) => new Uint8Array(memory.buffer).set(data, address),
    size: () => memory.buffer.byteLength,
    /** @param {number} pages */
    grow(pages) {
      try {
        memory.grow(pages);
        pagesGrown += pages;
        return true;
      } catch {
        return false;
      }
    },
  };
}
