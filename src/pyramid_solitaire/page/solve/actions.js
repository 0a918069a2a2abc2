/** What Solve's buttons and keys do. An edit cancels any question that the host has been asked. */

import { write } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { dispatch, state } from "../store.js";
import { byId } from "../ui/dom.js";
import { submit } from "../ui/screens.js";
import { partsToSend } from "./entry.js";
import { isAsking, questionIn } from "./following.js";
import { DIALOG } from "./state.js";
import { isCounting } from "./tally.js";
import { Turns } from "./turns.js";
import { fits } from "./typing.js";

/** @import { Edit } from "./state.js" */

export const turns = new Turns((isBusy) => byId(DIALOG).toggleAttribute("data-busy", isBusy));

/** @param {() => void} dispatchEdit */
export function change(dispatchEdit) {
  turns.cancel();
  dispatch("alertWithdrawn");
  dispatchEdit();
}

/** @param {Edit} name */
export function edit(name) {
  change(() => dispatch("solveEdited", { edit: name }));
  if (state.solve.needsAnswer) turns.take(fetchAnswer);
}

/** @param {{ isFresh?: boolean, wasNaming?: boolean }} [why] */
export async function fetchAnswer({ isFresh = false, wasNaming = false } = {}) {
  if (!state.solve.needsAnswer) return;
  try {
    let solved = await turns.ask("solve/answer", questionIn(state.solve.entry));
    // Steps that have won the game are not gone on from, unless a tally rests on them.
    if (isFresh && solved.is_won && solved.starts_after && !isCounting(state.solve.entry)) {
      dispatch("solveEdited", { edit: "forget steps" });
      solved = await turns.ask("solve/answer", questionIn(state.solve.entry));
    }
    dispatch("answerArrived", { solved, isFresh });
  } catch (error) {
    if (error instanceof Refusal) dispatch("answerRefused", { wasNaming });
    throw error;
  }
}

/** Makes a step in its turn, since the one before may be waiting for the host. @param {Edit} name */
export function step(name) {
  turns.take(() => {
    dispatch("solveEdited", { edit: name });
    return fetchAnswer();
  });
}

/** @param {string} token */
export function enter(token) {
  const enterIt = () => dispatch("tokenEntered", { token });
  if (!isAsking(state.solve)) return fits(state.solve.entry, token) ? change(enterIt) : enterIt();
  if (token.length > 1) return;
  turns.take(async () => {
    if (!isAsking(state.solve)) return;
    enterIt();
    await fetchAnswer({ wasNaming: true });
  });
}

/** @param {() => void} dispatchPress */
export function solveAfter(dispatchPress) {
  change(dispatchPress);
  if (state.solve.needsAnswer) turns.take(() => fetchAnswer({ isFresh: true }));
}

/** @param {string} text */
export function read(text) {
  change(() => dispatch("textPasted", { text }));
  turns.take(async () => {
    try {
      const found = await turns.ask("solve/read", { text, rules: state.solve.entry.rules });
      dispatch("pastedTextRead", { found });
      byId("paste-made").scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (error instanceof Refusal) dispatch("textPasted", { text: state.solve.pastedText });
      throw error;
    }
  });
}

export function playEntry() {
  const { entry } = state.solve;
  submit(() => write("typed", { parts: partsToSend(entry), rules: entry.rules }));
}
