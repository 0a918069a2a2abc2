/** Starts Python in a worker. */

import { beside } from "../beside.js";
import { DownloadError } from "./download-error.js";
import { keepSnapshot, release, soundSnapshot } from "./kept.js";
import { isWebKit, takeSafePath } from "./safe-path.js";

/**
 * @import { PyodideAPI } from "pyodide"
 * @import { Parts } from "./download.js"
 */

const IS_WEBKIT = isWebKit(navigator.userAgent);
// One that was made on either path does not start on the other.
const SNAPSHOT = IS_WEBKIT ? "safe-path.snapshot" : "python.snapshot";

const importPyodide = () =>
  Promise.all([import(beside("pyodide.js")), import(beside("pyodide.asm.js"))]).catch((cause) => {
    throw new DownloadError("Pyodide", { cause });
  });

/**
 * From this browser's snapshot, if it has a sound one. Otherwise it makes one.
 *
 * @param {Parts | Promise<Parts>} coming
 */
export async function startPython(coming) {
  if (IS_WEBKIT) takeSafePath();
  const [parts, snapshot] = await Promise.all([coming, soundSnapshot(SNAPSHOT), importPyodide()]);
  const pyodide = await load(
    parts,
    snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true },
  );
  let snapshotKept = Promise.resolve();
  if (snapshot) release(snapshot);
  else {
    pyodide.runPython("import browser_host");
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    snapshotKept = keepSnapshot(SNAPSHOT, memory);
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
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(parts.pyodide, imports);
        // Pyodide would only log it, and wait for ever.
        instance.catch(reject);
        return { instance: await instance, module: parts.pyodide };
      };
      loadPyodide({
        indexURL: beside("."),
        stdLibURL: beside("python.zip"),
        lockFileContents: BUILD.lockFile,
        createPyodideModule: createModule,
        ...options,
      }).then(resolve, reject);
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}
