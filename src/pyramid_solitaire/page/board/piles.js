/** The stock and the piles: which ones a board has, and what a screen reader calls each. */

import { FAMILY } from "../host/protocol.js";
import { cardName, cardNames, pileKind, pileTitle } from "../text/cards.js";
import { listed, t, tn } from "../text/translate.js";

/** @import { Board, Pile } from "../host/protocol.js" */

/** Returns the piles that take presses. @param {Board} board */
export const pilesOf = ({ stock, piles }) => (stock ? [stock, ...piles] : piles);

/** Tells whether a press on the stock can only be meant to turn it. @param {Board} board */
export const isFaceDown = ({ game }) => !FAMILY[game].is_stock_open;

/** @type {Record<string, ((count: number) => string) | undefined>} */
const SIZES = {
  stock: (count) => tn("stock of {count} card", "stock of {count} cards", count),
  waste: (count) => tn("waste of {count} card", "waste of {count} cards", count),
  discard: (count) => tn("discard of {count} card", "discard of {count} cards", count),
};

/**
 * @param {Pile} pile
 * @param {boolean} canRedeal
 */
export function pileLabel({ name, count, face_up: cards }, canRedeal) {
  const redeal = canRedeal ? t("redeal available") : t("no redeal available");
  if (!count) return listed([t("Empty"), name === "stock" && redeal, pileTitle(name)]);
  const size =
    SIZES[pileKind(name).kind]?.(count) ??
    listed([pileTitle(name), tn("{count} card", "{count} cards", count)]);
  if (name === "discard") return listed([cardNames(cards), size]);
  const [top, ...beneath] = cards;
  if (!top) return listed([t("Face down"), size]);
  const over = beneath.length > 0 && t("over {cards}", { cards: cardNames(beneath) });
  return listed([cardName(top), t("available"), over, size]);
}
