/** What clicks and drops mean, read from the legal moves that the view lists. */

import { COVERED_BY_ONE, COVERED_BY_TWO, NOT_13 } from "../host/protocol.js";
import { enqueue, write } from "../host/queue.js";
import { currentView, hasView, isReviewing } from "../host/state.js";
import { say } from "../text/messages.js";
import { cardName, cardNames, cardsOf, cardValue, filled, spokenRank } from "../text/words.js";
import { markBlocking, markSelected } from "./board.js";
import { isFaceDown, pilesOf } from "./piles.js";

/**
 * @import { Board, View } from "../host/protocol.js"
 * A pile's top card may change before a click's turn comes, so the click names the pile, and
 * a card only if it is one that lies beneath.
 * @typedef {{ slot?: string, card?: string }} Target
 */

/** @type {string | undefined} */
let selected;
let lastClickMoved = false;

/** @param {string} [card] */
export function select(card) {
  selected = card;
  markSelected(card);
  markBlocking([]);
}

/** @param {Board} board */
export const takesMoves = (board) => board.status !== "won" && !isReviewing();

/** @param {Board} board */
export const whyStuck = ({ legal_moves: turns, redeals_left: redeals }) =>
  turns.length && redeals !== 0
    ? "No moves left. Redealing would bring no pair."
    : "No moves left.";

/**
 * The cards that `card` can pair with now.
 *
 * @param {Board} board
 * @param {string} card
 */
export function partnersOf(board, card) {
  const pairs = board.legal_moves.map(cardsOf).filter((cards) => cards.includes(card));
  return pairs.flat().filter((other) => other !== card);
}

/**
 * @param {Target} target Empty for the bare table.
 * @param {number} detail The count of quick clicks or taps; 0 from a keyboard.
 */
export function click(target, detail) {
  // With no cards on show yet, a press cannot be meant for them.
  if (!hasView()) return;
  enqueue(async ({ board }) => {
    const isSecondHalf = detail > 0 && detail % 2 === 0;
    // A face-down stock shows no new card for the second half to hit.
    const ignored =
      isSecondHalf && lastClickMoved && !(target.slot === "stock" && isFaceDown(board));
    const move = ignored || !takesMoves(board) ? undefined : readClick(board, target);
    lastClickMoved = move !== undefined;
    if (move) await play(move);
  });
}

export function drawOrRedeal() {
  if (!hasView()) return;
  enqueue(async ({ board }) => {
    const move = takesMoves(board) ? readTurn(board) : undefined;
    if (move) await play(move);
  });
}

/**
 * @param {string} card
 * @param {string | undefined} onto
 * @param {() => void} putBack Runs at the end, whatever happens.
 */
export function drop(card, onto, putBack) {
  void enqueue(async ({ board }) => {
    select();
    if (onto && partnersOf(board, card).includes(onto)) await play(`${card}+${onto}`);
    else say(whyNoDrop(board, card, onto));
  }).then(putBack);
}

/** @param {string} move */
const play = (move) => write("move", { move });

/**
 * Returns the move that a click makes, or else updates the selection and the message.
 *
 * @param {Board} board
 * @param {Target} target
 * @returns {string | undefined}
 */
function readClick(board, { slot, card: placed }) {
  const pile = pilesOf(board).find(({ name }) => name === slot)?.face_up ?? [];
  if (slot === "stock" && !pile.length) return readTurn(board);
  const card = slot && !pile.includes(placed ?? "") ? pile[0] : placed;
  const isGone = !slot && !board.pyramid.some((place) => place?.card === card);
  if (!card || isGone) return clearSelection();
  if (board.legal_moves.includes(card)) return card;
  const partners = partnersOf(board, card);
  if (selected && partners.includes(selected)) return `${selected}+${card}`;
  if (card === selected) return slot === "stock" ? "draw" : clearSelection();

  const covers = coversOf(board, card);
  if (covers.length && partners.length) {
    say(`${cardName(card)} can pair with the ${cardName(partners[0])} that covers it.`);
    select(card);
  } else if (covers.length) {
    const [one, other] = covers.map(cardName);
    say(filled(other ? COVERED_BY_TWO : COVERED_BY_ONE, { card: cardName(card), one, other }));
    markBlocking(covers);
  } else {
    const advice = slot === "stock" ? " Pick the stock again to draw." : "";
    if (selected) say(whyNoPair(board, selected, card) + advice);
    // The guide's own words are still needed for the second card.
    else if (!currentView().move_to_show?.includes(card)) say(whatItNeeds(card) + advice);
    select(card);
  }
  return undefined;
}

/** @param {Board} board */
function readTurn(board) {
  select();
  const move = board.legal_moves.find((legal) => legal === "draw" || legal === "redeal");
  if (board.no_turn)
    say(board.status === "stuck" ? `No moves left. ${board.no_turn}` : board.no_turn);
  return move;
}

/** @param {View} view */
export const messageOf = ({ message, board }) => message ?? whyStuck(board);

function clearSelection() {
  if (selected) say(messageOf(currentView()));
  select();
  return undefined;
}

/**
 * @param {Board} board
 * @param {string} card
 */
function coversOf(board, card) {
  const pile = board.piles.find(({ face_up: cards }) => cards.includes(card))?.face_up;
  if (pile) return pile.slice(0, pile.indexOf(card)).reverse();
  return board.pyramid.find((place) => place?.card === card)?.covered_by ?? [];
}

/** @param {string} card */
function whatItNeeds(card) {
  const needed = 13 - cardValue(card);
  return `${cardName(card)} needs ${needed === 1 || needed === 8 ? "an" : "a"} ${spokenRank(needed)}.`;
}

/**
 * @param {Board} board
 * @param {string[]} cards
 */
function whyNoPair(board, ...cards) {
  const [[one, other], total] = [cards.map(cardName), cardValue(cards[0]) + cardValue(cards[1])];
  if (total !== 13) return filled(NOT_13, { one, other, total });
  const covered = cards.find((card) => coversOf(board, card).length);
  return covered ? `${cardNames(cards)} make 13, but ${cardName(covered)} is covered.` : "";
}

/**
 * @param {Board} board
 * @param {string} card
 * @param {string | undefined} onto
 */
function whyNoDrop(board, card, onto) {
  if (cardValue(card) === 13) return "A King goes alone: just pick it.";
  const advice = board.stock?.face_up[0] === card ? " To draw, pick the stock twice." : "";
  return (onto ? whyNoPair(board, card, onto) : whatItNeeds(card)) + advice;
}
