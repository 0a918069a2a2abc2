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
pyodide.mountNodeFS("/repository", path("../.."));
const { BrowserHost, Coach } = pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/repository/src", "/repository/site/python"]
import browser_host
browser_host`);

const instantiate = () => instantiateSolver(solver);
const coach = Coach(instantiate);

function openHost(table) {
  const ask = async (_, question) => coach.answer(question);
  const host = BrowserHost(`/tmp/${table}`, instantiate, ask, () => {}, () => {});
  host.open();
  return host;
}

const hosts = {};
for await (const line of createInterface({ input: process.stdin })) {
  const [table, name, body] = JSON.parse(line);
  hosts[table] ??= openHost(table);
  const [json, refused] = await hosts[table].begin(name, new TextEncoder().encode(body)).reply();
  console.log(JSON.stringify([json, refused || null]));
}
