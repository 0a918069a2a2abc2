/** Whether the player is at the table: a pause, and when the screen should be kept awake. */

import { DIALOG as SOLVE_DIALOG } from "../solve/state.js";

/** @import { State } from "../store.js" */

export const DIALOG = "pause-dialog";

/** @param {State} state */
export const isPaused = ({ dialog }) => dialog === DIALOG;

/** @param {State} state */
export const canPause = ({ view, review }) => view?.board.status === "playing" && !review;

/** @param {State} state */
export function needsTheScreen(state) {
  if (state.clock.isHidden || isPaused(state)) return false;
  const isFollowing = state.dialog === SOLVE_DIALOG && state.solve.entry.isFollowing;
  return Boolean(isFollowing) || state.view?.board.status === "playing";
}
