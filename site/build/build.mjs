// The part of the site's build that needs Node. `tools/build_site.py` names a step, and sends its job as JSON.

import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const BROWSERS = ["chrome114", "safari17", "firefox125"];

const steps = {
  async library({ target }) {
    // Tracebacks keep their lines; their columns would be a quarter of the library.
    const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
    const pyodide = await (await import("pyodide")).loadPyodide({ env });
    pyodide.mountNodeFS("/repository", inRepository(""));
    pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += [f"/repository/{folder}" for folder in ("src", "site/python", "site/build")]
import pack_library
pack_library.pack("/tmp/python.zip")`);
    writeFileSync(target, pyodide.FS.readFile("/tmp/python.zip"));
  },

  async bundle({ entries, folder, build }) {
    const siteHost = {
      name: "the site's host",
      setup: (bundler) =>
        bundler.onResolve({ filter: /\/host\.js$/ }, () => ({ path: inRepository("site/page/host.js") })),
    };
    const define = Object.entries(build).map(([key, value]) => [`BUILD.${key}`, JSON.stringify(value)]);
    await (await import("esbuild")).build({
      entryPoints: entries,
      outdir: folder,
      bundle: true,
      minify: true,
      format: "esm",
      target: BROWSERS,
      define: Object.fromEntries(define),
      plugins: [siteHost],
      logLevel: "warning",
    });
  },

  /** Prints them as one sheet for the page, and writes the pictures that they name. */
  async styles({ sheets, folder }) {
    const contents = sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join("");
    const { outputFiles } = await (await import("esbuild")).build({
      stdin: { contents, loader: "css", resolveDir: folder },
      outdir: folder,
      publicPath: basename(folder),
      bundle: true,
      minify: true,
      write: false,
      target: BROWSERS,
      loader: { ".svg": "file" },
    });
    for (const { path, text } of outputFiles) {
      if (path.endsWith(".css")) console.log(text);
      else writeFileSync(path, text);
    }
  },

  /** Prints a script for the page itself, in syntax that a browser which is too old can read. */
  async inline({ source }) {
    const options = { bundle: true, minify: true, target: "es2015" };
    await (await import("esbuild")).build({ entryPoints: [source], ...options });
  },

  async icons({ folder, sizes }) {
    const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
    await initWasm(readFileSync(inRepository("node_modules/@resvg/resvg-wasm/index_bg.wasm")));
    const art = readFileSync(inRepository("site/icon.svg"), "utf8");
    for (const value of sizes) {
      const image = new Resvg(art, { fitTo: { mode: "width", value } }).render();
      writeFileSync(`${folder}/icon-${value}.png`, image.asPng());
    }
  },
};

await steps[process.argv[2]](JSON.parse(readFileSync(0, "utf8")));
