/**
 * Predicts the engine's boards while Python loads. The engine decides in the end, and
 * `tests/site/test_stand_in.py` holds this to it under every rule set.
 */

import { FAMILY, RULE_SETS } from "../../src/pyramid_solitaire/page/host/protocol.js";
import { cardsOf, cardValue, RANKS } from "../../src/pyramid_solitaire/page/text/cards.js";

/**
 * @import { Board, Message } from "../../src/pyramid_solitaire/page/host/protocol.js"
 * @typedef {object} Position The stock and each pile have their top card first.
 * @property {(typeof RULE_SETS)["0/all/overlap"]} rules
 * @property {(string | null)[]} pyramid
 * @property {string[]} stock
 * @property {string[][]} piles
 * @property {number} redeals Those used.
 */

const KING = 13;
const FOR_A_REMOVAL = 5;
const ROW_BONUSES = [500, 250, 150, 100, 75, 50, 25];
const PLACES = ROW_BONUSES.flatMap((_, row) =>
  Array.from({ length: row + 1 }, (_, column) => ({ row, isSide: column === 0 || column === row })),
);

const NO_MOVES = { template: "No moves left." };

/** @param {Message[]} value @returns {Message} */
const sentences = (...value) => ({ format: "sentences", value });

/** @param {Position} position */
const variantOf = ({ rules }) => FAMILY[/** @type {Board["game"]} */ (rules.game)];

/** @param {Position} position */
const redealsLeft = ({ rules, redeals }) =>
  rules.redeals === "unlimited" ? null : Number(rules.redeals) - redeals;

/** @param {Position} position */
const cardsLeft = ({ pyramid, stock, piles }) =>
  [...pyramid, ...stock, ...piles.flat()].filter((card) => card !== null);

/** @type {(cards: string[], rules: string) => Position} */
function dealt(cards, name) {
  const rules = RULE_SETS[/** @type {"0/all/overlap"} */ (name)];
  const [pyramid, stock] = [cards.slice(0, PLACES.length), cards.slice(PLACES.length)];
  const start = { rules, pyramid, stock, piles: [], redeals: 0 };
  const { draw, pile_names: names } = variantOf(start);
  return drawn({ ...start, piles: names.map(() => []) }, draw ? 0 : stock.length);
}

/** @type {(position: Position, count: number) => Position} */
function drawn(position, count) {
  const { stock, piles } = position;
  const onto = (/** @type {number} */ pile) =>
    stock.slice(0, count).filter((_, n) => n % piles.length === pile);
  const higher = piles.map((pile, n) => [...onto(n).reverse(), ...pile]);
  return { ...position, stock: stock.slice(count), piles: higher };
}

/** The move is taken to be legal. @type {(position: Position, move: string) => Position} */
function played(position, move) {
  const { pyramid, stock, piles, redeals } = position;
  if (move === "draw") return drawn(position, variantOf(position).draw);
  if (move === "redeal")
    return {
      ...position,
      stock: piles.flat().reverse(),
      piles: piles.map(() => []),
      redeals: redeals + 1,
    };
  const stays = (/** @type {string | null} */ card) => !cardsOf(move).includes(`${card}`);
  return {
    ...position,
    pyramid: pyramid.map((card) => (stays(card) ? card : null)),
    stock: stock.filter(stays),
    piles: piles.map((pile) => pile.filter(stays)),
  };
}

/** @type {(position: Position, place: number) => string[]} */
function covering({ rules, pyramid }, place) {
  const { row, isSide } = PLACES[place];
  const covers = pyramid.slice(place + row + 1, place + row + 3).filter((card) => card !== null);
  return isSide && covers.length === 1 && rules.switches.includes("open-sides") ? [] : covers;
}

/** @param {Position} position */
function removals(position) {
  const { rules, pyramid, stock, piles } = position;
  const available = [
    ...pyramid.filter((card, place) => card && !covering(position, place).length),
    ...piles.map((pile) => pile[0]),
    variantOf(position).is_stock_open && stock[0],
  ].filter((card) => typeof card === "string");
  const pairs = available.flatMap((one, n) => available.slice(n + 1).map((other) => [one, other]));
  const overlapping = pyramid.flatMap((card, place) =>
    card && rules.switches.includes("overlap")
      ? covering(position, place)
          .filter((cover) => available.includes(cover))
          .filter((cover) => !covering(played(position, cover), place).length)
          .map((cover) => [card, cover])
      : [],
  );
  return [...available.map((card) => [card]), ...pairs, ...overlapping]
    .filter((cards) => cards.reduce((sum, card) => sum + cardValue(card), 0) === KING)
    .map((cards) => cards.sort((one, other) => cardValue(one) - cardValue(other)).join("+"));
}

/** @type {(position: Position) => Message | null} */
function whyNoTurn(position) {
  if (position.stock.length) return null;
  if (!variantOf(position).draw) return { template: "This game has no stock." };
  if (redealsLeft(position) === 0) return { template: "No redeal is left." };
  const isEmpty = !position.piles.flat().length;
  return isEmpty ? { template: "The waste is empty, so there is nothing to redeal." } : null;
}

/** @param {Position} position */
const turnIn = (position) =>
  whyNoTurn(position) ? undefined : position.stock.length ? "draw" : "redeal";

/** @type {(position: Position) => Board["status"]} */
function statusOf(position) {
  const toGo = position.rules.goal === "all" ? cardsLeft(position) : position.pyramid;
  if (!toGo.some(Boolean)) return "won";
  const shown = Number(variantOf(position).is_stock_open);
  if (!position.redeals && position.stock.length > shown) return "playing";
  const passes = new Set();
  for (let ahead = position; !removals(ahead).length; ) {
    const turn = turnIn(ahead);
    if (!turn) return "stuck";
    ahead = played(ahead, turn);
    if (turn === "draw") continue;
    if (passes.has(ahead.stock.join())) return "stuck";
    passes.add(ahead.stock.join());
  }
  return "playing";
}

/** @param {Position} position */
const emptiedRows = ({ pyramid }) =>
  ROW_BONUSES.map((points, row) => ({ row, points })).filter(({ row }) =>
    PLACES.every((each, place) => each.row !== row || !pyramid[place]),
  );

/**
 * As `board_of` in `_table/views.py`, but for the order of the legal moves.
 *
 * @type {(cards: string[], rules: string, moves: string[]) => Board}
 */
export function boardAfter(cards, rules, moves) {
  const before = moves.slice(0, -1).reduce(played, dealt(cards, rules));
  const position = moves.slice(-1).reduce(played, before);
  const { pyramid, stock, piles } = position;
  const [variant, status, left] = [variantOf(position), statusOf(position), cardsLeft(position)];
  const [turn, noTurn, rows] = [turnIn(position), whyNoTurn(position), emptiedRows(position)];
  const removed = moves.map(cardsOf).filter((each) => each.length);
  /** @type {(name: string, count: number, shown: string[], cards?: string[]) => Board["discard"]} */
  const pile = (name, count, shown, cards = []) => ({ name, count, face_up: shown, cards });
  return {
    pyramid: pyramid.map((card, n) => (card ? { card, covered_by: covering(position, n) } : null)),
    game: /** @type {Board["game"]} */ (position.rules.game),
    stock: variant.draw
      ? pile("stock", stock.length, stock.slice(0, Number(variant.is_stock_open)))
      : null,
    piles: piles.map((each, n) =>
      pile(variant.pile_names[n], each.length, each.slice(0, variant.fanned), each),
    ),
    discard: pile("discard", cards.length - left.length, removed.at(-1) ?? []),
    ranks_left: [...RANKS].map((rank) => left.filter((card) => card[0] === rank).length),
    redeals_left: redealsLeft(position),
    legal_moves: status === "won" ? [] : [...removals(position), ...(turn ? [turn] : [])],
    no_turn: noTurn && status === "stuck" ? sentences(NO_MOVES, noTurn) : noTurn,
    status,
    made: moves.length,
    last_move: moves.at(-1) ?? null,
    score: rows.reduce((sum, { points }) => sum + points, removed.length * FOR_A_REMOVAL),
    bonuses: rows.filter(({ row }) => !emptiedRows(before).some((each) => each.row === row)),
  };
}

/** Returns what the table says of a game that has ended. @type {(board: Board) => Message} */
export function endingOf({ status, legal_moves: moves, redeals_left: redeals }) {
  if (status === "won") return { template: "You won!" };
  const canRedeal = moves.length && redeals !== 0;
  return canRedeal ? sentences(NO_MOVES, { template: "Redealing would bring no pair." }) : NO_MOVES;
}
