/** Fetches and compiles the large files once, for both workers. */

import { XzReadableStream } from "xz-decompress";
import { beside } from "../beside.js";
import { DownloadError } from "./download-error.js";
import { keep, kept } from "./kept.js";

/** @typedef {{ pyodide: WebAssembly.Module, solver: WebAssembly.Module, library: Blob }} Parts */

// Not every file server knows this type, and compiling a response insists on it.
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/** @type {(name: string, cache: RequestCache, onProgress: (bytes: number) => void) => Promise<Blob>} */
async function unpacked(name, cache, onProgress) {
  const { ok, status, body } = await fetch(beside(`${name}.xz`), { cache });
  if (!ok || !body) throw new Error(`${name}: status ${status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress(received);
      stream.enqueue(chunk);
    },
  });
  return new Response(new XzReadableStream(body.pipeThrough(counter))).blob();
}

/**
 * Takes the file from the first place that has it sound: what is kept, a cache, and the host.
 *
 * @template Part
 * @param {string} name
 * @param {(file: Response) => Promise<Part>} read It fails on a file that is damaged.
 * @param {(bytes: number) => void} onProgress
 */
async function obtain(name, read, onProgress) {
  const ready = await kept(name)
    .then((file) => file && read(file))
    .catch(() => undefined);
  if (ready) return ready;
  const file = await unpacked(name, "default", onProgress)
    .catch(() => unpacked(name, "reload", onProgress))
    .catch((cause) => {
      throw cause instanceof RangeError ? cause : new DownloadError(name, { cause });
    });
  void keep(name, () => new Response(file, AS_WASM));
  return read(new Response(file, AS_WASM));
}

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Parts>}
 */
export async function download(onProgress) {
  const total = Object.values(BUILD.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  /** One at a time, as the unpacker takes them. @type {<Part>(name: string, read: (file: Response) => Promise<Part>) => Promise<Part>} */
  const next = async (name, read) => {
    const part = await obtain(name, read, (bytes) => onProgress((done + bytes) / total));
    done += BUILD.sizes[name];
    onProgress(done / total);
    return part;
  };
  const compile = (/** @type {Response} */ file) => WebAssembly.compileStreaming(file);
  const pyodide = await next("pyodide.wasm", compile);
  const library = await next("python.zip", (file) => file.blob());
  return { pyodide, library, solver: await next("solver.wasm", compile) };
}
