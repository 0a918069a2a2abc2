/** The page without a browser, for tests: its state, and views and presses to give it. */

import { INITIAL, update } from "../store.js";

export const text = (value) => ({ format: "verbatim", value });

export const offer = (label, does, more) => ({
  label: text(label),
  does,
  body: {},
  is_primary: false,
  afterwards: null,
  note: null,
  ...more,
});

export const pile = (name, count, ...cards) => ({ name, count, face_up: cards, cards });

const BOTTOM_ROW = ["5d", "5s", "Ah", "7d", "Kh", "2h", "8d"];

/** A Classic game with a bottom row, an 8♥ under two of it, and the 3♠ on the stock. */
export function viewOf({ board, can, settings, ...others } = {}) {
  const pyramid = Array(28).fill(null);
  pyramid[19] = { card: "8h", covered_by: ["Kh", "2h"] };
  pyramid.splice(21, 7, ...BOTTOM_ROW.map((card) => ({ card, covered_by: [] })));
  return {
    revision: 1,
    game_id: 1,
    rules: "0/all",
    rules_title: text("Classic"),
    headline: text("Classic"),
    message: text("Pair cards."),
    offers: [],
    next_game: offer("Next deal", "new", { is_primary: true }),
    score_before: 0,
    line_length: 0,
    elapsed_ms: 0,
    clock_runs: false,
    can: { change_rules: true, ...can },
    settings: { rules: "0/all", cloth: "nile", show_timer: true, sounds: false, ...settings },
    board: {
      game: "pyramid",
      pyramid,
      stock: pile("stock", 24, "3s"),
      piles: [pile("waste", 0)],
      discard: pile("discard", 0),
      legal_moves: ["Kh", "5d+8d", "5s+8d", "draw"],
      no_turn: null,
      status: "playing",
      made: 0,
      last_move: null,
      score: 0,
      bonuses: [],
      ...board,
    },
    ...others,
  };
}

export const card = (name) => ({ id: name, isHolder: true, card: name });

export const STOCK = { id: "stock", isHolder: true, isByStock: true, slot: "stock", card: "3s" };

export class Page {
  state = INITIAL;
  /** Milliseconds. It moves only when a test waits. */
  now = 10_000;

  constructor(view = viewOf()) {
    this.show(view);
  }

  do(type, details) {
    this.state = update(deepFrozen(this.state), { type, ...details });
    return this.state;
  }

  show(view) {
    return this.do("viewArrived", { view, now: this.now });
  }

  wait(milliseconds) {
    this.now += milliseconds;
    return this;
  }

  get said() {
    return this.state.message.text;
  }
}

/** So that every test also shows `update` to leave the state before it alone. */
function deepFrozen(value) {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFrozen);
  return Object.freeze(value);
}
