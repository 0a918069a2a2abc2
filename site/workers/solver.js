/** An instance of solver.wasm, as `Instance` in `_solver/runtime.py` describes it. */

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
        return memory.grow(pages) >= 0;
      } catch {
        return false;
      }
    },
  };
}
