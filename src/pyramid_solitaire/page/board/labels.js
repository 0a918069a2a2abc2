/** The counts on the board, and what a screen reader calls each place. */

import {
  cardName,
  cardNames,
  cardsOf,
  placeName,
  rankName,
  rowAndColumn,
  spoken,
  spokenRank,
} from "../text/cards.js";
import { figure, listed, t, tn } from "../text/translate.js";
import { byId, html } from "../ui/dom.js";
import { pileLabel, pilesOf } from "./piles.js";

/** @import { Board } from "../host/protocol.js" */

/** Most stay the same from move to move, and are slow to write. @type {WeakMap<Element, string>} */
const described = new WeakMap();

/**
 * @param {Board} board
 * @param {HTMLElement[]} holders
 */
export function describePlaces(board, holders) {
  const playable = board.legal_moves.flatMap(cardsOf);
  board.pyramid.forEach((placed, place) => {
    const holder = holders[place];
    holder.hidden = !placed;
    if (!placed) return;
    const { card, covered_by: covers } = placed;
    holder.tabIndex = covers.length && !playable.includes(card) ? -1 : 0;
    // With open sides, a card can be available and still lie under another.
    const below = place + rowAndColumn(place).row + 1;
    holder.classList.toggle("overlaid", board.pyramid.slice(below, below + 2).some(Boolean));
    if (described.get(holder) === `${card} ${covers}`) return;
    described.set(holder, `${card} ${covers}`);
    holder.classList.toggle("covered", covers.length > 0);
    const use = covers.length
      ? t("covered by {cards}", { cards: cardNames(covers) })
      : t("available");
    holder.ariaLabel = spoken(listed([cardName(card), use, placeName(place)]));
  });
}

/** @param {Board} board */
export function describePiles(board) {
  const canRedeal = board.legal_moves.includes("redeal");
  for (const pile of [...pilesOf(board), board.discard]) {
    const slot = byId(pile.name);
    slot.dataset.count = `${pile.count}`;
    slot.style.setProperty("--shown", `${Math.max(pile.face_up.length, 1)}`);
    slot.ariaLabel = spoken(pileLabel(pile, canRedeal));
  }
  byId("stock-count").textContent = figure(board.stock?.count ?? 0);
  byId("waste-count").textContent = figure(board.piles[0].count);
  byId("stock").dataset.empty = board.stock?.count ? "" : canRedeal ? "can-redeal" : "spent";
  byId("table").dataset.made = `${board.made}`;
}

/** @param {Board} board */
export function describeRanks(board) {
  const cells = board.ranks_left.map((left, index) => {
    const rank = spokenRank(index + 1);
    const label = tn("{rank}: {count} left", "{rank}: {count} left", left, { rank });
    const look = { role: "img", "aria-label": label, "data-left": left };
    return html("span", look, html("b", {}, rankName(index + 1)), `×${figure(left)}`);
  });
  byId("ranks").replaceChildren(...cells);
}
