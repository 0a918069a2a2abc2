/** The Solve screen: the cards entered, the answer being followed, and which face shows. */

import { termsOf } from "../text/rules.js";
import { sentences, t, tn } from "../text/translate.js";
import * as typed from "./entry.js";
import * as following from "./following.js";
import { nameOf } from "./prompts.js";
import { canRestore, replaceCards, restore, takePasted } from "./replacing.js";
import { erase, insert, isInserting, shift } from "./shifting.js";
import { complaintAboutCounts, leaveAnswer, nextBoard, recount } from "./tally.js";
import { fits } from "./typing.js";

/**
 * @import { On, State } from "../store.js"
 * @import { Entry as Pasted, Solved } from "../host/protocol.js"
 * @import { Entry, Place } from "./entry.js"
 *
 * @typedef {object} Solve
 * @property {Entry} entry
 * @property {Entry} cleared What Clear or a paste last took away.
 * @property {boolean} isPasting
 * @property {string} pastedText
 * @property {string} lastKey The key before, while ranks are being typed.
 * @property {"which place" | "why short" | "solving"} [prompt] In place of the usual one.
 * @property {Solved} [solved]
 * @property {number} made How many of its steps have been made.
 * @property {boolean} needsAnswer Whether the host has to be asked before the player can go on.
 * @property {boolean} isListing
 */

export const DIALOG = "solve-dialog";

export const initial = {
  /** @type {Solve} */
  solve: {
    entry: typed.blank(),
    cleared: typed.blank(),
    isPasting: false,
    pastedText: "",
    lastKey: "",
    made: 0,
    needsAnswer: false,
    isListing: false,
  },
};

/** @param {Solve} solve */
export function faceOf(solve) {
  if (solve.isPasting) return "pasting";
  if (!solve.entry.isFollowing) return "entering";
  return following.isAsking(solve) ? "asking" : "following";
}

/**
 * Runs `edit` on a copy, which ends any special prompt.
 *
 * @param {State} state
 * @param {(solve: Solve) => unknown} edit
 */
function editing(state, edit) {
  const entry = structuredClone(state.solve.entry);
  /** @type {Solve} */
  const solve = { ...state.solve, entry, prompt: undefined, needsAnswer: false };
  edit(solve);
  return { solve };
}

/** @type {(state: State, changes: Partial<Solve>) => Partial<State>} */
const changing = ({ solve }, changes) => ({ solve: { ...solve, ...changes } });

/** The changes that a button makes by itself. */
const EDITS = /** @satisfies {Record<string, (solve: Solve) => unknown>} */ ({
  erase: ({ entry }) => erase(entry),
  shift: ({ entry }) => shift(entry),
  reverse: ({ entry }) => typed.reverseStock(entry),
  "cursor back": ({ entry }) => typed.nudgeCursor(entry, -1),
  "cursor on": ({ entry }) => typed.nudgeCursor(entry, 1),
  "next pile": ({ entry }) => typed.nextPile(entry),
  "forget steps": ({ entry }) => {
    entry.followed = [];
    recount(entry, 0);
  },
  "stop following": leaveAnswer,
  clear: (solve) => (canRestore(solve) ? restore(solve) : replaceCards(solve)),
  restore,
  paste: (solve) => Object.assign(solve, { isPasting: true }),
  "stop pasting": (solve) => Object.assign(solve, { isPasting: false }),
  "step on": following.stepOn,
  "step back": following.stepBack,
  alternative: following.takeAlternative,
  "next board": nextBoard,
});

/** @typedef {keyof typeof EDITS} Edit */

/**
 * Says what has to be entered before the cards can be solved, and moves the cursor there.
 *
 * @param {Entry} entry
 */
function findGap(entry) {
  const [{ cursor }, empty, missing] = [entry, typed.firstEmpty(entry), typed.stillToEnter(entry)];
  if (cursor?.open)
    return t("Enter {place} first, or press Close up.", { place: nameOf(entry, cursor) });
  if (empty && (empty.part === "pyramid" || !typed.variant(entry).draw)) {
    typed.moveCursor(entry, empty);
    return t("Enter {place} first, or mark it as gone.", { place: nameOf(entry, empty) });
  }
  if (!typed.needsDiscard(entry) || missing <= 0) return "";
  typed.moveCursor(entry, { part: "discard", index: Infinity });
  return sentences(
    tn("{count} card is missing.", "{count} cards are missing.", missing),
    t("To work out those unseen, all the others are needed, gone ones too."),
  );
}

/** @param {Solve} solve */
function solveAsEntered(solve) {
  const { entry } = solve;
  typed.completeStock(entry);
  // A refusal leaves the cursor where it was, unless the stock has just been filled past it.
  Object.assign(entry, { cursor: typed.isBegun(entry) ? entry.cursor : null, named: [] });
  Object.assign(solve, { prompt: "solving", needsAnswer: true });
}

export const on = {
  /** @type {On<{ entry?: Partial<Entry>, cleared?: Partial<Entry>, isPasting?: boolean, pastedText?: string }>} */
  solveRestored: (state, { entry, cleared, ...others }) =>
    changing(state, {
      ...others,
      ...(entry && { entry: typed.restored(entry) }),
      ...(cleared && { cleared: typed.restored(cleared) }),
    }),

  /** `rules` are the player's own, unless the screen is only being restored. @type {On<{ rules?: string }>} */
  solveOpened: (state, { rules }) =>
    editing(state, (solve) => {
      const { entry } = solve;
      // Pyramid itself keeps the rules that were last used here: Relaxed at first.
      if (rules && typed.isEmpty(entry) && termsOf(rules).game !== termsOf(entry.rules).game)
        typed.setRules(entry, rules);
      // An answer from before the screen was left may be for an earlier step.
      Object.assign(solve, { solved: undefined, needsAnswer: entry.isFollowing });
    }),

  /** @type {On<{ edit: Edit }>} */
  solveEdited: (state, { edit }) => editing(state, EDITS[edit]),

  /** @type {On<{ index: number }>} */
  stepPicked: (state, { index }) => editing(state, (solve) => following.stepTo(solve, index)),

  /** @type {On<{ token: string }>} */
  tokenEntered: (state, { token }) => {
    const { entry } = state.solve;
    if (following.isAsking(state.solve))
      return editing(state, (solve) => following.nameCard(solve, token));
    if (!fits(entry, token))
      return entry.cursor ? undefined : changing(state, { prompt: "which place" });
    return editing(state, (solve) =>
      (isInserting(entry) ? insert : typed.type)(solve.entry, token),
    );
  },

  /** @type {On<{ lastKey: string }>} */
  rankKeyTyped: (state, { lastKey }) => changing(state, { lastKey }),

  /** @type {On<{ place: Place }>} */
  placePicked: (state, { place }) => editing(state, ({ entry }) => typed.moveCursor(entry, place)),

  /** @type {On<{ rules?: string, redeals?: string, aim?: string, target?: string, soFar?: string }>} */
  solveChoiceMade: (state, { rules, ...others }) =>
    editing(state, ({ entry }) => {
      if (rules) typed.setRules(entry, rules);
      // What the steps gave is counted again, in the new aim's terms.
      if (others.aim !== undefined) recount(entry, 0);
      Object.assign(entry, others, { mustWin: false, note: "" });
    }),

  /** @type {On} */
  solvePressed: (state) => {
    let text = "";
    const edited = editing(state, (solve) => {
      text = complaintAboutCounts(solve.entry) || findGap(solve.entry);
      if (text) return;
      if (typed.mayBeBegun(solve.entry)) solve.prompt = "why short";
      else solveAsEntered(solve);
    });
    return { ...edited, alert: { text } };
  },

  /** @type {On<{ haveGone: boolean }>} */
  shortStockExplained: (state, { haveGone }) =>
    editing(state, (solve) => {
      solve.entry.wasBegun ||= haveGone;
      solveAsEntered(solve);
    }),

  /** @type {On} */
  solveIsSlow: (state) => changing(state, { prompt: "solving" }),

  /** `isFresh` if Solve was pressed for it. @type {On<{ solved: Solved, isFresh: boolean }>} */
  answerArrived: (state, { solved, isFresh }) =>
    editing(state, (solve) => {
      Object.assign(solve, { solved, made: 0 });
      solve.entry.isFollowing = true;
      if (isFresh) Object.assign(solve.entry, { cursor: null, note: "", hasReplaced: false });
    }),

  /** Only a card that has just been named is taken back. @type {On<{ wasNaming: boolean }>} */
  answerRefused: (state, { wasNaming }) =>
    editing(state, ({ entry }) => {
      entry.isFollowing = wasNaming;
      if (wasNaming) following.unnameCard(entry);
    }),

  /** @type {On<{ text: string }>} */
  textPasted: (state, { text }) =>
    changing(state, { pastedText: text, isPasting: true, prompt: undefined }),

  /** @type {On<{ found: Pasted }>} */
  pastedTextRead: (state, { found }) => editing(state, (solve) => takePasted(solve, found)),

  /** @type {On} */
  listSwitched: (state) => changing(state, { isListing: !state.solve.isListing }),
};
