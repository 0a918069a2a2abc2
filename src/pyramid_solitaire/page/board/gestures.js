/** What picks and drops mean, read from the legal moves that the view lists. */

import { cardName, cardNames, cardsOf, cardValue, rankName } from "../text/cards.js";
import { sentences, t, words } from "../text/translate.js";
import { pilesOf } from "./piles.js";

/**
 * @import { Board, View } from "../host/protocol.js"
 * A pile's top card may change before a pick's turn comes, so the pick names the pile, and
 * a card only if it is one that lies beneath. The bare table has neither.
 * @typedef {{ slot?: string, card?: string }} Target
 *
 * @typedef {object} Reading
 * @property {string} [move]
 * @property {boolean} [isOneTap] Whether the move is a pair that one pick has made.
 * @property {string} [selected] Left out: none is.
 * @property {string} [text] Left out: the message stays.
 * @property {string[]} [blocking]
 */

/** @param {import("../store.js").State} state */
export const takesMoves = ({ view, review }) =>
  Boolean(view && view.board.status !== "won" && !review);

/** @type {(board: Board, card: string) => string[]} */
export function partnersOf(board, card) {
  const pairs = board.legal_moves.map(cardsOf).filter((cards) => cards.includes(card));
  return pairs.flat().filter((other) => other !== card);
}

/** Returns "pyramid", the name of a pile, or nothing. @type {(board: Board, card: string) => string | undefined} */
export const placeOf = (board, card) =>
  board.pyramid.some((place) => place?.card === card)
    ? "pyramid"
    : pilesOf(board).find(({ face_up: cards }) => cards.includes(card))?.name;

/** @type {(board: Board, card: string) => string[]} */
function coversOf(board, card) {
  const pile = board.piles.find(({ face_up: cards }) => cards.includes(card))?.face_up;
  if (pile) return pile.slice(0, pile.indexOf(card)).reverse();
  return board.pyramid.find((place) => place?.card === card)?.covered_by ?? [];
}

/** @type {(state: import("../store.js").State, card: string) => boolean} */
export function canLift(state, card) {
  const board = state.view?.board;
  if (!board || !takesMoves(state)) return false;
  return !coversOf(board, card).length || partnersOf(board, card).length > 0;
}

/** Returns the cards that nothing lies on. @param {Board} board */
export const freeCards = (board) => [
  ...board.pyramid.flatMap((place) => (place && !place.covered_by.length ? place.card : [])),
  ...pilesOf(board).flatMap(({ face_up: cards }) => cards.slice(0, 1)),
];

/** @type {(view: View, selected: string | undefined, target: Target) => Reading} */
export function readPick(view, selected, { slot, card: named }) {
  const { board } = view;
  const pile = pilesOf(board).find(({ name }) => name === slot)?.face_up ?? [];
  if (slot === "stock" && !pile.length) return readTurn(board);
  const card = slot && !pile.includes(named ?? "") ? pile[0] : named;
  const cleared = selected ? { text: words(view.message) } : {};
  if (!card || (!slot && placeOf(board, card) !== "pyramid")) return cleared;
  if (board.legal_moves.includes(card)) return { move: card, selected };
  const partners = partnersOf(board, card);
  if (selected && partners.includes(selected)) return { move: `${selected}+${card}`, selected };
  if (view.settings.one_tap && partners.length === 1)
    return { move: `${card}+${partners[0]}`, selected, isOneTap: true };
  if (card === selected) return slot === "stock" ? { move: "draw", selected } : cleared;

  const covers = coversOf(board, card);
  if (covers.length && partners.length) {
    const names = { card: cardName(card), partner: cardName(partners[0]) };
    return { selected: card, text: t("{card} can pair with the {partner} that covers it.", names) };
  }
  if (covers.length) return { selected, text: whatCovers(card, covers), blocking: covers };
  // The guide's own words are still needed for the second card.
  if (!selected && view.move_to_show?.includes(card)) return { selected: card };
  const why = selected ? whyNoPair(board, selected, card) : whatItNeeds(card);
  const advice = slot === "stock" && t("Pick the stock again to draw.");
  return { selected: card, text: sentences(why, advice) };
}

/** @type {(board: Board) => Reading} */
export const readTurn = (board) => ({
  move: board.legal_moves.find((legal) => legal === "draw" || legal === "redeal"),
  text: board.no_turn ? words(board.no_turn) : undefined,
});

/** @type {(board: Board, card: string, onto: string | undefined) => Reading} */
export function readDrop(board, card, onto) {
  if (onto && partnersOf(board, card).includes(onto)) return { move: `${card}+${onto}` };
  if (cardValue(card) === 13) return { text: t("A King goes alone: just pick it.") };
  const advice = board.stock?.face_up[0] === card && t("To draw, press Draw.");
  return { text: sentences(onto ? whyNoPair(board, card, onto) : whatItNeeds(card), advice) };
}

/** @type {(card: string, covers: string[]) => string} */
function whatCovers(covered, covers) {
  const [card, one, other] = [covered, ...covers].map(cardName);
  return other
    ? t("{card} is covered by {one} and {other}.", { card, one, other })
    : t("{card} is covered by {one}.", { card, one });
}

/** @param {string} picked */
function whatItNeeds(picked) {
  const [card, needed] = [cardName(picked), 13 - cardValue(picked)];
  if (needed === 1) return t("{card} needs an Ace.", { card });
  if (needed === 8) return t("{card} needs an 8.", { card });
  if (needed === 11) return t("{card} needs a Jack.", { card });
  if (needed === 12) return t("{card} needs a Queen.", { card });
  return t("{card} needs a {rank}.", { card, rank: rankName(needed) });
}

/** @type {(board: Board, ...cards: string[]) => string} */
function whyNoPair(board, ...cards) {
  const [[one, other], total] = [cards.map(cardName), cardValue(cards[0]) + cardValue(cards[1])];
  if (total !== 13) return t("{one} and {other} make {total}, not 13.", { one, other, total });
  const covered = cards.find((card) => coversOf(board, card).length);
  if (!covered) return "";
  return t("{cards} make 13, but {card} is covered.", {
    cards: cardNames(cards),
    card: cardName(covered),
  });
}
