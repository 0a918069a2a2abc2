/** Starts Python and the solver in a worker. */

/**
 * @import { PyodideAPI } from "pyodide"
 * @typedef {{ pyodide: WebAssembly.Module, solver: WebAssembly.Module, library: Blob }} Parts
 */

/**
 * Fetches and compiles the large files once, for both workers.
 *
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Parts>}
 */
export async function download(onProgress) {
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @param {string} name */
  const counted = async (name) => {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${name}: status ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received / total);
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

/** @param {Parts} parts */
export async function startPython(parts) {
  const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    import(beside("pyodide.js")),
    import(beside("pyodide.asm.js")),
  ]);
  // Pyodide fetches its own two files, and has no way to be handed them.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  globalThis.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? parts.library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    instance: await WebAssembly.instantiate(parts.pyodide, imports),
    module: parts.pyodide,
  });
  /** @type {PyodideAPI} */
  const pyodide = await loadPyodide({
    indexURL: beside("."),
    stdLibURL: beside("python.zip"),
    lockFileContents: BUILD.lockFile,
    createPyodideModule: createModule,
  });
  [globalThis.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  return { pyodide, host: pyodide.pyimport("browser_host") };
}
