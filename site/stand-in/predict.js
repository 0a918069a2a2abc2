/** What the door would answer to the requests that cannot wait for Python. */

import { readLink } from "./links.js";
import { linkedTable, NOTHING, STILL_TO_COME, welcomedTable } from "./openings.js";
import { boardAfter, endingOf } from "./position.js";

/**
 * @import { Openings } from "./openings.js"
 * @import { Sketch } from "../storage.js"
 * @typedef {{ table: Sketch, reply?: unknown }} Prediction With no `reply`, that is the table's view.
 * @typedef {(table: Sketch, body: any, openings: Openings) => Prediction | undefined} Predictor
 */

/** Offers that do not depend on the position, and for how many moves they stay. */
const LASTING_OFFERS = ["welcome", "lesson", "new", "back"];
const MOVES_BEFORE_SETTLED = 5;

/** @type {(table: Sketch, changes: Partial<Sketch["view"]>) => Sketch} */
const withView = (table, changes) => ({ ...table, view: { ...table.view, ...changes } });

/** @type {(table: Sketch, line: string[], made: number) => Prediction | undefined} */
function after(table, line, made) {
  const { view, cards, moves_given: given } = table;
  if (made < given || made > line.length) return undefined;
  const board = boardAfter(cards, view.rules, line.slice(0, made));
  const [isPlaying, isWon] = [board.status === "playing", board.status === "won"];
  // A challenge, a puzzle and the lesson each end in a way of their own.
  if (!isPlaying && !table.is_rated) return undefined;
  const can = { undo: made > given, redo: made < line.length, draw: !isWon, hint: !isWon };
  const isSettled = made > MOVES_BEFORE_SETTLED || !isPlaying;
  const offers = view.offers.filter(({ does }) => !isSettled && LASTING_OFFERS.includes(does));
  // The welcome's question stays for as long as its answers do.
  const standing = offers.some(({ does }) => does === "welcome") ? view.message : NOTHING;
  return {
    table: withView(
      { ...table, line },
      {
        revision: view.revision + 1,
        board,
        line_length: line.length,
        clock_runs: isPlaying && (can.undo || view.elapsed_ms > 0),
        can: { ...view.can, ...can, remark: false },
        message: isPlaying ? standing : endingOf(board),
        offers,
        move_to_show: null,
        ...(!table.is_rated && STILL_TO_COME),
      },
    ),
  };
}

/** @type {Record<string, Predictor>} */
const PREDICTORS = {
  view: (table) => ({ table }),
  link: (table) => ({ table, reply: table.link }),
  pulse: (table) => ({
    table,
    reply: { revision: table.view.revision, elapsed_ms: table.view.elapsed_ms },
  }),
  move(table, { move }) {
    const { made, legal_moves: moves } = table.view.board;
    // A pair comes in the order in which it was picked.
    const legal = moves.find((each) => [each, each.split("+").reverse().join("+")].includes(move));
    return legal ? after(table, [...table.line.slice(0, made), legal], made + 1) : undefined;
  },
  undo: (table) => after(table, table.line, table.view.board.made - 1),
  redo: (table) => after(table, table.line, table.view.board.made + 1),
  restart: (table) => after(withView(table, { elapsed_ms: 0 }), table.line, table.moves_given),
  options(table, { switches, cloth, language, rules }) {
    const { revision, settings: before } = table.view;
    const settings = {
      ...before,
      ...switches,
      cloth: cloth ?? before.cloth,
      language: language ?? before.language,
    };
    return rules ? undefined : { table: withView(table, { revision: revision + 1, settings }) };
  },
  welcome(table, { rules }, openings) {
    const welcomed = welcomedTable(openings, table, rules);
    return welcomed && { table: welcomed };
  },
  open(table, { query }, openings) {
    const link = readLink(query);
    const opened = link === "no deal" ? table : link && linkedTable(openings, table, link);
    return opened && { table: opened };
  },
};

/** @param {string} name */
export const mayPredict = (name) => Object.hasOwn(PREDICTORS, name);

/**
 * Undefined if only Python can tell. A table that the request does not change is returned itself.
 *
 * @param {Openings} openings
 * @param {Sketch} table
 * @param {string} name
 * @param {any} body
 * @returns {Prediction | "stale" | undefined}
 */
export function predict(openings, table, name, body) {
  const { revision, clock_runs: runs, elapsed_ms: elapsed } = table.view;
  const isCurrent = (body.revision ?? revision) === revision;
  if (!isCurrent && name !== "pulse") return "stale";
  const isLater = isCurrent && runs && body.elapsed_ms > elapsed;
  const timed = isLater ? withView(table, { elapsed_ms: body.elapsed_ms }) : table;
  return PREDICTORS[name](timed, body, openings);
}
