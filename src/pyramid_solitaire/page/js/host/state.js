/** The latest view from the host. */

import { byId } from "../dom.js";

/** @import { View } from "./protocol.js" */

/** @type {View | undefined} */
let latest;

/** @type {(view: View, previous: View | undefined) => void} */
let draw = () => {};

export const hasView = () => latest !== undefined;

export function currentView() {
  if (!latest) throw new Error("No view has arrived yet");
  return latest;
}

/** @param {typeof draw} listener */
export function onView(listener) {
  draw = listener;
}

/** @param {View} view */
export function showView(view) {
  const previous = latest;
  latest = view;
  draw(view, previous);
}

/** What was found out about a game holds only under the same rules. @param {View} view */
export const keyOf = (view) => `${view.game_id} ${view.rules}`;

/** During a review the table shows past positions, and takes no moves. */
export const isReviewing = () => !byId("review").hidden;

/** @param {boolean} reviewing */
export function setReviewing(reviewing) {
  byId("review").hidden = !reviewing;
  byId("table").classList.toggle("reviewing", reviewing);
}
