/** What the coach has said of the view on show. The host decides every word and mark of it. */

import { gameKey } from "../host/state.js";
import { saying, withOffers } from "../message/state.js";

/**
 * @import { On, State, View } from "../store.js"
 * @import { Remark } from "../host/protocol.js"
 */

export const initial = {
  /** Each press shows the next of its remarks. */
  hint: { presses: 0, remarks: /** @type {Remark[] | undefined} */ (undefined) },
  /** The position that the player is trying again. */
  retry: /** @type {{ game: string, made: number } | undefined} */ (undefined),
  /** The rules that were asked for, for the puzzle on the table. */
  puzzle: /** @type {{ rules?: string }} */ ({}),
};

/** @type {(state: State, view: View) => number | undefined} */
export const retryIn = ({ retry }, view) =>
  retry?.game === gameKey(view) ? retry.made : undefined;

/** @type {(state: State, remark: Remark) => Partial<State>} */
const remarking = (state, { text, hinted: cards, hints_stock: stock, blocking, offers }) => ({
  ...(text ? saying(text) : {}),
  ...(cards.length || stock ? { hinted: { cards, stock } } : {}),
  ...(text || blocking.length ? { blocking } : {}),
  offers: withOffers(state.offers, offers),
});

/** @type {(state: State, hint: State["hint"]) => Partial<State>} */
function hinting(state, hint) {
  const remark = hint.remarks?.slice(0, hint.presses).at(-1);
  return remark ? { hint, ...remarking(state, remark), selected: undefined } : { hint };
}

export const on = {
  /** @type {On<{ view: View, now: number }>} */
  viewArrived: () => ({ hint: initial.hint }),

  /** @type {On} */
  hintPressed: (state) => hinting(state, { ...state.hint, presses: state.hint.presses + 1 }),

  /** @type {On<{ remarks: Remark[] }>} */
  hintArrived: (state, { remarks }) =>
    state.review ? undefined : hinting(state, { ...state.hint, remarks }),

  /** @type {On} */
  hintFailed: () => ({ hint: initial.hint }),

  /**
   * The words that greet a game or a retry give way to whatever has been said since `over`.
   *
   * @type {On<{ remark: Remark, over?: State["message"] }>}
   */
  remarked: (state, { remark, over = state.message }) => {
    const made = state.view?.board.made;
    const isGreeting = made === state.retry?.made || (made === 0 && !remark.offers.length);
    const text = isGreeting && over !== state.message ? null : remark.text;
    return state.review ? undefined : remarking(state, { ...remark, text });
  },

  /** @type {On<{ retry: State["retry"] }>} */
  retryChanged: (_, { retry }) => ({ retry }),

  /** @type {On<{ puzzle: State["puzzle"] }>} */
  puzzleChosen: (_, { puzzle }) => ({ puzzle }),
};
