/** The selection, the cards that are pointed out, and the move that the latest gesture makes. */

import { viewIn } from "../host/state.js";
import { saying } from "../message/state.js";
import { cardsOf } from "../text/cards.js";
import { freeCards, readDrop, readPick, readTurn, takesMoves } from "./gestures.js";
import { isFaceDown } from "./piles.js";

/**
 * @import { On, State, View } from "../store.js"
 * @import { Reading, Target } from "./gestures.js"
 */

// It takes about this long to see that the partner has gone too, and not to tap it.
const HABIT_MS = 1200;

export const NO_HINT = { cards: /** @type {string[]} */ ([]), stock: false };

export const initial = {
  selected: /** @type {string | undefined} */ (undefined),
  /** `stock` stands for a draw or a redeal. */
  hinted: NO_HINT,
  /** Cards that are in the way, or that the coach speaks of. */
  blocking: /** @type {string[]} */ ([]),
  /** To be sent to the host. */
  move: /** @type {string | undefined} */ (undefined),
  lastPickMoved: false,
  /** When a pair last went at one tap, and the cards that were free before it. */
  oneTap: { at: -Infinity, free: /** @type {string[]} */ ([]) },
};

/** Returns the board to draw, which in a review is not the latest. @param {State} state */
export const boardOnShow = ({ review, view }) => review?.step?.board ?? view?.board;

/** @param {State} state */
export const gameOnShow = ({ review, view }) => (review?.step ? review.found.view : view)?.game_id;

/** @type {(reading: Reading) => Partial<State>} */
const taking = ({ move, selected, text, blocking = [] }) => ({
  move,
  selected,
  blocking,
  ...(text === undefined ? {} : saying(text)),
});

/**
 * Tells whether a pick was meant for a card that One tap has just taken, and has hit the next.
 *
 * @type {(state: State, reading: Reading, at: number) => boolean}
 */
function isOutOfHabit({ oneTap, selected }, { move = "draw" }, at) {
  const picked = cardsOf(move).find((card) => card !== selected);
  return at - oneTap.at < HABIT_MS && picked !== undefined && !oneTap.free.includes(picked);
}

export const on = {
  /** @type {On<{ view: View, now: number }>} */
  viewArrived: (_, { view: { move_to_show: move } }) => ({
    selected: undefined,
    blocking: [],
    hinted: move ? { cards: cardsOf(move), stock: move === "draw" } : NO_HINT,
  }),

  /** `count` is of quick clicks or taps, and 0 from a keyboard. @type {On<{ target: Target, count: number, at: number }>} */
  picked: (state, { target, count, at }) => {
    const view = viewIn(state);
    const isSecondHalf = count > 0 && count % 2 === 0 && state.lastPickMoved;
    // A face-down stock shows no new card for the second half to hit.
    const isSlip = isSecondHalf && !(target.slot === "stock" && isFaceDown(view.board));
    if (isSlip || !takesMoves(state)) return { move: undefined, lastPickMoved: false };
    const reading = readPick(view, state.selected, target);
    if (isOutOfHabit(state, reading, at)) return { move: undefined, lastPickMoved: false };
    return {
      ...taking(reading),
      lastPickMoved: reading.move !== undefined,
      oneTap: reading.isOneTap ? { at, free: freeCards(view.board) } : state.oneTap,
    };
  },

  /** The player wants to draw or redeal. @type {On} */
  stockTurned: (state) =>
    takesMoves(state) ? taking(readTurn(viewIn(state).board)) : { move: undefined },

  /** @type {On<{ card: string, onto: string | undefined }>} */
  dropped: (state, { card, onto }) =>
    takesMoves(state) ? taking(readDrop(viewIn(state).board, card, onto)) : { move: undefined },
};
