/** What a screen reader hears of each change to the table. */

import { pilesOf } from "../board/piles.js";
import { cardName, cardNames, cardsOf, pileKind } from "../text/cards.js";
import { listed, sentences, t, tn } from "../text/translate.js";

/** @import { Board, Pile, View } from "../host/protocol.js" */

/** @type {Record<string, (params: { number: number, cards: string }) => string>} */
const ON_PILE = {
  stock: (params) => t("On the stock: {cards}.", params),
  waste: (params) => t("On the waste: {cards}.", params),
  "waste-N": (params) => t("On waste {number}: {cards}.", params),
  "pile-N": (params) => t("On pile {number}: {cards}.", params),
};

/** @type {Record<string, (number: number) => string>} */
const EMPTY_PILE = {
  stock: () => t("The stock is empty."),
  waste: () => t("The waste is empty."),
  "waste-N": (number) => t("Waste {number} is empty.", { number }),
  "pile-N": (number) => t("Pile {number} is empty.", { number }),
};

/** @param {Pile} pile */
function pileInWords({ name, count, face_up: [top] }) {
  const { kind, number } = pileKind(name);
  if (!count) return EMPTY_PILE[kind](number);
  const size = kind === "stock" && tn("{count} card", "{count} cards", count);
  return ON_PILE[kind]({ number, cards: listed([top && cardName(top), size]) });
}

/** @param {Board} board */
const uncovered = ({ pyramid }) =>
  pyramid.flatMap((place) => (place && !place.covered_by.length ? [place.card] : []));

/**
 * @param {Board} board
 * @param {Board} [before] Then only what has changed.
 */
export function boardInWords(board, before) {
  const [known, earlier] = before ? [uncovered(before), pilesOf(before)] : [[], []];
  const freed = uncovered(board).filter((card) => !known.includes(card));
  const cards = listed(freed.map(cardName));
  const changed = pilesOf(board).filter(({ count, face_up: [top] }, index) => {
    const was = earlier[index];
    return !was || was.face_up[0] !== top || (!top && was.count !== count);
  });
  return sentences(
    cards &&
      (before ? t("Now available: {cards}.", { cards }) : t("Available: {cards}.", { cards })),
    ...changed.map(pileInWords),
  );
}

/** @param {Board} board */
function lastMoveInWords({ last_move: move, bonuses }) {
  const cards = cardsOf(move ?? "draw");
  if (!cards.length) return move === "redeal" ? t("Redealt.") : t("Drew.");
  return sentences(
    t("Removed {cards}.", { cards: cardNames(cards) }),
    ...bonuses.map(({ points }) =>
      tn("A row is cleared, for {count} point.", "A row is cleared, for {count} points.", points),
    ),
  );
}

/**
 * Returns nothing if no card has moved.
 *
 * @param {View} view
 * @param {View | undefined} previous
 */
export function changeInWords({ board, game_id: game }, previous) {
  const steps = previous?.game_id === game ? board.made - previous.board.made : undefined;
  if (steps === 0) return "";
  if (steps === 1) return sentences(lastMoveInWords(board), boardInWords(board, previous?.board));
  if (steps === -1) return sentences(t("Undone."), boardInWords(board, previous?.board));
  return sentences(
    tn("{count} move made.", "{count} moves made.", board.made),
    boardInWords(board),
  );
}
