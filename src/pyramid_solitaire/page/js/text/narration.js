/** What a screen reader hears of each change to the table. */

import { shownBoard } from "../table/board.js";
import { pilesOf, pileTitle } from "../table/piles.js";
import { narrate } from "./messages.js";
import { capitalised, cardName, cardNames, cardsOf, counted } from "./words.js";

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
  const earlier = before ? pilesOf(before) : [];
  pilesOf(board).forEach(({ name, count, face_up: [top] }, index) => {
    const was = earlier[index];
    if (was && was.face_up[0] === top && (top || was.count === count)) return;
    const title = name.includes("-") ? pileTitle(name) : `the ${name}`;
    const facts = [top && cardName(top), name === "stock" && counted(count, "card")];
    const empty = `${capitalised(title)} is empty.`;
    parts.push(count ? `On ${title}: ${facts.filter(Boolean).join(", ")}.` : empty);
  });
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
