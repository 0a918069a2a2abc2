/** What a screen reader hears of each change to the table. */

import { shownBoard } from "../table/board.js";
import { narrate } from "./messages.js";
import { cardName, cardNames, cardsOf, counted } from "./words.js";

/** @import { Board, View } from "../host/protocol.js" */

/** @param {Board} board */
function uncovered({ pyramid }) {
  return pyramid.flatMap((place) => (place && !place.covered_by.length ? [place.card] : []));
}

/**
 * @param {Board} board
 * @param {Board} [before] Then only what has changed.
 */
function layout(board, before) {
  const known = before ? uncovered(before) : [];
  const freed = uncovered(board).filter((card) => !known.includes(card));
  const parts = freed.length
    ? [`${before ? "Now available" : "Available"}: ${freed.map(cardName).join(", ")}.`]
    : [];
  for (const pile of /** @type {const} */ (["stock", "waste"])) {
    const { count, face_up: faceUp } = board[pile];
    if (before && before[pile].face_up[0] === faceUp[0]) continue;
    const left = pile === "stock" ? `, ${counted(count, "card")}` : "";
    parts.push(count ? `On the ${pile}: ${cardNames(faceUp)}${left}.` : `The ${pile} is empty.`);
  }
  return parts.join(" ");
}

/** @param {Board} board */
function result({ last_move: move, bonuses }) {
  const cards = cardsOf(move ?? "draw");
  if (cards.length) {
    const rows = bonuses.map(({ points }) => `A row is cleared, for ${points} points.`);
    return [`Removed ${cardNames(cards)}.`, ...rows].join(" ");
  }
  return move === "redeal" ? "Redealt." : "Drew.";
}

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
export function narrateChange({ board, game_id: game }, previous) {
  const steps = previous?.game_id === game ? board.made - previous.board.made : undefined;
  if (steps === 1) narrate(`${result(board)} ${layout(board, previous?.board)}`);
  else if (steps === -1) narrate(`Undone. ${layout(board, previous?.board)}`);
  else if (steps !== 0) narrate(`${counted(board.made, "move")} made. ${layout(board)}`);
}

export const narrateAvailable = () => narrate(shownBoard ? layout(shownBoard) : "");
