/** Answers one pickled question at a time, so that the table's worker is always free for a move. */

import { startPython } from "./python.js";
import { bytesGrown, instantiateSolver } from "./solver.js";

const WARM_UP_MS = 50;
// WebAssembly's memory never shrinks, and an idle worker collects no garbage. Ending it frees both.
const SWOLLEN_BYTES = 40e6;

/** @type {Promise<any> | undefined} */
let coach;
let wasAsked = false;

addEventListener("message", async ({ data }) => {
  try {
    coach ??= startPython(data.parts).then(({ host }) =>
      host.Coach(() => instantiateSolver(data.parts.solver)),
    );
    wasAsked ||= Boolean(data.question);
    const started = await coach;
    if (data.question) {
      postMessage("begun");
      postMessage({
        answer: started.answer(data.question),
        isSwollen: bytesGrown() > SWOLLEN_BYTES,
      });
    } else {
      // Later, so that a question that came meanwhile is heard first.
      setTimeout(() => wasAsked || started.warm_up(), WARM_UP_MS);
    }
  } catch (error) {
    reportError(error);
  }
});

postMessage("loaded");
