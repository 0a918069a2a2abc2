/** The review: a timeline to step through on the table, and what the coach has found so far. */

import { NO_HINT } from "../board/state.js";
import { withClock } from "../host/state.js";
import { NO_ALERT, saying } from "../message/state.js";
import { sentences, t, tn, words } from "../text/translate.js";

/**
 * @import { On, State } from "../store.js"
 * @import { Answer, Comment, OpenedReview, Step, Summary } from "../host/protocol.js"
 *
 * @typedef {{ id?: number, line_id?: string }} Subject A past game's try, or else the game in play.
 * @typedef {object} Reviewing
 * @property {OpenedReview} found
 * @property {Subject} subject
 * @property {Record<number, Comment>} comments By the moves made before each.
 * @property {Summary | null} [summary] Null if the moves could not be weighed.
 * @property {number} [fewest] The moves of a shortest win.
 * @property {Answer} [win] While it is on show in place of the player's moves.
 * @property {number} wanted Where the timeline stands.
 * @property {number} shown Where the table stands, which catches up with it.
 * @property {Step} [step]
 * @property {boolean} isFetching
 */

export const initial = { review: /** @type {Reviewing | null} */ (null), isCharting: false };

/** Returns the first and last places on the timeline. @param {Reviewing} review */
export const rangeOf = ({ win, found }) =>
  win ? [win.starts_at, win.starts_at + win.steps.length - 1] : [0, found.view.board.made];

/** @type {(review: Reviewing) => Comment | undefined} */
export const commentOnShow = ({ win, step, comments, shown }) =>
  win || !step ? undefined : comments[shown];

/** @param {Reviewing} review */
export function verdictInWords(review) {
  const [verdict, number] = [commentOnShow(review)?.title, review.shown + 1];
  // The line above names the losing move, and would seem to be what is marked.
  if (!verdict || number === review.found.losing_move) return words(verdict);
  return t("Move {number}: {verdict}", { number, verdict });
}

/** @param {Reviewing} review */
export function overallInWords({ summary, fewest }) {
  if (summary === undefined) return t("Weighing each move…");
  if (!fewest) return words(summary?.remark);
  return sentences(
    summary?.remark,
    tn(
      "The shortest possible win takes {count} move.",
      "The shortest possible win takes {count} moves.",
      fewest,
    ),
  );
}

/** Lists the moves to weigh, with the losing one first. @param {OpenedReview} found */
export function weighingOrder({ losing_move: losing, weighed_moves: length }) {
  const inOrder = Array.from({ length }, (_, made) => made);
  return [...new Set(losing ? [losing - 1, ...inOrder] : inOrder)];
}

/** @type {(state: State, changes: Partial<Reviewing>) => Partial<State> | undefined} */
function changing(state, changes) {
  if (!state.review) return undefined;
  const review = { ...state.review, ...changes };
  const { step } = review;
  return {
    review,
    hinted: step ? { cards: step.hinted, stock: step.hints_stock } : NO_HINT,
    blocking: commentOnShow(review)?.cards ?? [],
  };
}

export const on = {
  /** @type {On<{ view: OpenedReview["view"], now: number }>} */
  viewArrived: ({ review, alert }) => ({ review: null, alert: review ? NO_ALERT : alert }),

  /** @type {On<{ found: OpenedReview, subject: Subject, now: number }>} */
  reviewOpened: (state, { found, subject, now }) => ({
    review: {
      found,
      subject,
      comments: {},
      wanted: found.opens_at,
      shown: found.view.board.made,
      isFetching: false,
    },
    selected: undefined,
    blocking: [],
    alert: NO_ALERT,
    ...saying(""),
    ...withClock(state, now, { runs: false }),
  }),

  /** @type {On<{ made: number }>} */
  timelineMoved: (state, { made }) => {
    const [first, last] = state.review ? rangeOf(state.review) : [0, 0];
    return changing(state, { wanted: Math.min(Math.max(made, first), last) });
  },

  /** @type {On<{ win: Answer | undefined }>} */
  lineChosen: (state, { win }) =>
    changing(state, { win, wanted: win?.starts_at ?? state.review?.found.opens_at }),

  /** @type {On} */
  stepAsked: (state) => changing(state, { isFetching: true }),

  /** With no step, the timeline goes back to the table. @type {On<{ step: Step | undefined, made: number }>} */
  stepArrived: (state, { step, made }) =>
    changing(state, {
      isFetching: false,
      ...(step ? { step, shown: made } : { wanted: state.review?.shown }),
    }),

  /** @type {On<{ made: number, comment: Comment }>} */
  moveWeighed: (state, { made, comment }) =>
    changing(state, { comments: { ...state.review?.comments, [made]: comment } }),

  /** @type {On<Pick<Reviewing, "summary" | "fewest">>} */
  gameWeighed: (state, findings) => changing(state, findings),

  /** @type {On} */
  chartSwitched: ({ isCharting }) => ({ isCharting: !isCharting }),
};
