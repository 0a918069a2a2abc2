/** Which game the headline is about, and the last grade that had to be asked for. */

import { elapsedAt, gameKey, viewIn } from "../host/state.js";

/**
 * @import { On, State, View } from "../store.js"
 * @import { Message } from "../host/protocol.js"
 */

export const initial = {
  grade: /** @type {{ game: string, headline: Message } | undefined} */ (undefined),
};

/** Returns the view that the table is about, which in a review may be of a past game. @param {State} state */
export const viewOnShow = ({ review, view }) => review?.found.view ?? view;

/** @type {(state: State, view: View) => boolean} */
export const hasGradeToShow = ({ grade }, view) => view.can.grade && grade?.game !== gameKey(view);

/** @type {(state: State, view: View) => Message} */
export const headlineOf = ({ grade }, view) =>
  view.can.grade && grade?.game === gameKey(view) ? grade.headline : view.headline;

/** @type {(state: State, now: number) => number} */
export const timeOnShow = (state, now) =>
  state.review?.subject.id ? state.review.found.view.elapsed_ms : elapsedAt(state, now);

export const on = {
  /** @type {On<{ headline: Message }>} */
  gradeFound: (state, { headline }) => ({ grade: { game: gameKey(viewIn(state)), headline } }),
};
