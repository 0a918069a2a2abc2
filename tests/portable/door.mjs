// Reads [table, name, body] from each line of standard input, and prints the door's answer.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { instantiateSolver } from "../../site/workers/solver.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const solver = new WebAssembly.Module(
  readFileSync(path("../../src/pyramid_solitaire/_solver/solver.wasm")),
);

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", path("../../src"));
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/source')");
pyodide.runPython(readFileSync(path("host.py"), "utf8"));

const hosts = {};
for await (const line of createInterface({ input: process.stdin })) {
  const [table, name, body] = JSON.parse(line);
  hosts[table] ??= pyodide.globals.get("Host")(`/tmp/${table}`, () => instantiateSolver(solver));
  console.log(await hosts[table].answer(name, body));
}
