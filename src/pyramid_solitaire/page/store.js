/**
 * The page's one state. It changes only by `update`, which is pure: each feature's `state.js` has
 * a part of it. Views `watch` the state and draw it, and `dispatch` what the player does.
 */

import * as board from "./board/state.js";
import * as chooser from "./chooser/state.js";
import * as coach from "./coach/state.js";
import * as facts from "./facts/state.js";
import * as host from "./host/state.js";
import * as input from "./input/state.js";
import * as message from "./message/state.js";
import * as options from "./options/state.js";
import * as result from "./result/state.js";
import * as review from "./review/state.js";
import * as solve from "./solve/state.js";
import * as statistics from "./statistics/state.js";
import * as today from "./today/state.js";
import * as ui from "./ui/state.js";

const PARTS = [
  ...[host, ui, input, board, facts, message, coach, result, review],
  ...[options, chooser, today, statistics, solve],
];

/**
 * @template Union
 * @typedef {(Union extends any ? (each: Union) => void : never) extends (all: infer All) => void ? All : never} AllOf
 */

/**
 * @typedef {typeof host.initial & typeof ui.initial & typeof input.initial & typeof board.initial
 *   & typeof facts.initial & typeof message.initial & typeof coach.initial & typeof result.initial
 *   & typeof review.initial & typeof options.initial & typeof chooser.initial
 *   & typeof today.initial & typeof statistics.initial & typeof solve.initial} State
 * @typedef {AllOf<(typeof PARTS)[number]["on"]>} Handlers
 */

/**
 * What a feature does on an event: it returns the parts of the state that change.
 *
 * @template [Details={}]
 * @typedef {(state: State, details: Details) => Partial<State> | undefined} On
 */

/** @type {State} */
export const INITIAL = Object.assign({}, ...PARTS.map((part) => part.initial));

/**
 * Every feature with a handler for the event takes its turn, in the order of `PARTS`.
 *
 * @param {State} before
 * @param {{ type: keyof Handlers }} event
 * @returns {State}
 */
export function update(before, { type, ...details }) {
  if (!PARTS.some(({ on }) => type in on)) throw new Error(`No feature handles ${type}`);
  let after = before;
  for (const { on } of PARTS) {
    const changes = /** @type {Partial<Record<string, On<any>>>} */ (on)[type]?.(after, details);
    if (changes) after = { ...after, ...changes };
  }
  return after;
}

export let state = INITIAL;

/** @type {Set<(now: State, before: State) => unknown>} */
const watchers = new Set();
const drawing = { last: INITIAL, isUnderWay: false };

/**
 * @template {keyof Handlers} Type
 * @param {Type} type
 * @param {{} extends Parameters<Handlers[Type]>[1] ? [Parameters<Handlers[Type]>[1]?] : [Parameters<Handlers[Type]>[1]]} details
 */
export function dispatch(type, ...details) {
  state = update(state, { ...details[0], type });
  // An event that drawing sets off is drawn in the next round.
  if (drawing.isUnderWay) return;
  drawing.isUnderWay = true;
  try {
    while (drawing.last !== state) drawChanges(state, drawing.last);
  } finally {
    drawing.isUnderWay = false;
  }
}

/** @type {(now: State, before: State) => void} */
function drawChanges(now, before) {
  drawing.last = now;
  const results = [...watchers].map((watcher) => watcher(now, before));
  for (const finish of results) if (typeof finish === "function") finish();
}

/**
 * Calls `draw` whenever one of the values that `pick` lists has changed. If `draw` returns a
 * function, that is called once every other watcher has drawn.
 *
 * @param {(state: State) => unknown[]} pick
 * @param {(now: State, before: State) => unknown} draw
 * @returns {() => void} It stops the watching.
 */
export function watch(pick, draw) {
  /** @type {typeof draw} */
  const watcher = (now, before) => {
    const earlier = pick(before);
    return pick(now).some((value, index) => value !== earlier[index]) && draw(now, before);
  };
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/**
 * @typedef {import("./host/protocol.js").View} View
 * @param {(view: View, previous: View | undefined) => unknown} draw Called for each new view.
 */
export function watchView(draw) {
  watch(
    ({ view }) => [view],
    (now, before) => now.view && draw(now.view, before.view),
  );
}
