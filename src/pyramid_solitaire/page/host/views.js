/** Putting a view on show. What was asked about the one before is then dropped. */

import { dispatch, state } from "../store.js";
import { elapsedAt, viewIn } from "./state.js";

/** @import { View } from "./protocol.js" */

/** @type {WeakMap<View, AbortController>} */
const lifetimes = new WeakMap();

export const currentView = () => viewIn(state);

export const elapsed = () => elapsedAt(state, performance.now());

/** Returns a signal that is aborted when another view replaces the one on show. */
export const whileViewLasts = () =>
  /** @type {AbortController} */ (lifetimes.get(currentView())).signal;

/** @param {View} view */
export function showView(view) {
  if (state.view) lifetimes.get(state.view)?.abort();
  lifetimes.set(view, new AbortController());
  dispatch("viewArrived", { view, now: performance.now() });
}

/**
 * Replaces a view that was predicted. If the cards are the same, whatever the player is in the
 * middle of goes on. Otherwise it returns false.
 *
 * @param {View} view
 */
export function confirmView(view) {
  const predicted = currentView();
  const [shown, actual] = [predicted, view].map(({ revision, board, move_to_show: move }) =>
    JSON.stringify([revision, board.pyramid, board.stock, board.piles, board.status, move]),
  );
  if (shown !== actual) return false;
  lifetimes.set(view, /** @type {AbortController} */ (lifetimes.get(predicted)));
  dispatch("viewConfirmed", { view, now: performance.now() });
  return true;
}
