/** Starts Python and the solver in a worker. */

import { keepSnapshot, keptSnapshot, release } from "./snapshot.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @typedef {{ pyodide: WebAssembly.Module, solver: WebAssembly.Module, library: Blob }} Parts
 */

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

const importPyodide = () =>
  Promise.all([import(beside("pyodide.js")), import(beside("pyodide.asm.js"))]);

/**
 * Fetches and compiles the large files once, for both workers.
 *
 * @param {(share: number) => void} [onProgress] Leave it out once the files are in the cache.
 * @returns {Promise<Parts>}
 */
export async function download(onProgress) {
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @param {string} name */
  const counted = async (name) => {
    const response = await fetch(beside(name));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    // Only a response that is untouched lets the browser keep the compiled code for next time.
    const isWasm = response.headers.get("Content-Type") === "application/wasm";
    if (!onProgress && (isWasm || !name.endsWith(".wasm"))) return response;
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress?.(received / total);
        stream.enqueue(chunk);
      },
    });
    // Not every file server knows this type, and compiling as it comes insists on it.
    const headers = { "Content-Type": "application/wasm" };
    return new Response(response.body.pipeThrough(counter), { headers });
  };
  const [pyodide, solver, library] = await Promise.all([
    WebAssembly.compileStreaming(counted("pyodide.asm.wasm")),
    WebAssembly.compileStreaming(counted("solver.wasm")),
    counted("python.zip").then((response) => response.blob()),
  ]);
  return { pyodide, solver, library };
}

/**
 * From this browser's snapshot, if it has a sound one. Otherwise it makes one.
 *
 * @param {Parts | Promise<Parts>} coming
 */
export async function startPython(coming) {
  const [parts, snapshot] = await Promise.all([coming, keptSnapshot(), importPyodide()]);
  let pyodide = snapshot && (await load(parts, { _loadSnapshot: snapshot }).catch(() => undefined));
  let snapshotKept = Promise.resolve();
  if (snapshot) release(snapshot);
  if (!pyodide) {
    pyodide = await load(parts, { _makeSnapshot: true });
    pyodide.runPython("import browser_host");
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    snapshotKept = keepSnapshot(memory);
  }
  return { pyodide, host: pyodide.pyimport("browser_host"), parts, snapshotKept };
}

/**
 * @param {Parts} parts
 * @param {object} options
 * @returns {Promise<PyodideAPI>}
 */
async function load(parts, options) {
  const [{ loadPyodide }, { default: createModule }] = await importPyodide();
  // Pyodide fetches its own two files, and has no way to be handed them.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? parts.library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    instance: await WebAssembly.instantiate(parts.pyodide, imports),
    module: parts.pyodide,
  });
  try {
    return await loadPyodide({
      indexURL: beside("."),
      stdLibURL: beside("python.zip"),
      lockFileContents: BUILD.lockFile,
      createPyodideModule: createModule,
      ...options,
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}
