/** Answers one pickled question at a time, so that the table's worker is always free for a move. */

import { startPython } from "./python.js";
import { instantiateSolver } from "./solver.js";

/** @type {Promise<any> | undefined} */
let coach;

addEventListener("message", async ({ data }) => {
  try {
    coach ??= startPython(data.parts).then(({ host }) =>
      host.Coach(() => instantiateSolver(data.parts.solver)),
    );
    if (data.question) postMessage((await coach).answer(data.question));
  } catch (error) {
    reportError(error);
  }
});
