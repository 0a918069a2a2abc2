/** The card that ends a game. */

import { gameKey } from "../host/state.js";

/**
 * @import { On, State, View } from "../store.js"
 * @import { Result } from "../host/protocol.js"
 *
 * @typedef {object} Card
 * @property {string} ending Tells one ending from another.
 * @property {Result} [found]
 * @property {number} [fewest] The moves of a shortest win.
 * @property {boolean} isShown
 * @property {boolean} isPutAway Its choices are then offered beside the message.
 * @property {boolean} isJustWon
 */

export const initial = { result: /** @type {Card | null} */ (null) };

/** @type {(state: State, changes: Partial<Card>) => Partial<State> | undefined} */
const changing = ({ result }, changes) =>
  result ? { result: { ...result, ...changes } } : undefined;

export const on = {
  /** @type {On<{ view: View, now: number }>} */
  viewArrived: ({ result, previousView: previous }, { view }) => {
    const { status, score } = view.board;
    if (status === "playing" || !view.next_game) return { result: null };
    const ending = `${gameKey(view)} ${status} ${score} ${view.can.give_up}`;
    if (result?.ending === ending && result.found) return undefined;
    const isJustWon =
      status === "won" && previous?.game_id === view.game_id && previous.board.status !== "won";
    return { result: { ending, isShown: false, isPutAway: false, isJustWon } };
  },

  /** @type {On<{ found: Result }>} */
  resultArrived: (state, { found }) =>
    changing(state, { found, isShown: !state.result?.isPutAway }),

  /** @type {On<{ fewest: number }>} */
  fewestCounted: (state, { fewest }) => changing(state, { fewest }),

  /** @type {On} */
  resultPutAway: (state) => changing(state, { isShown: false, isPutAway: true }),
};
