/** Mending an entry in which a card was skipped or doubled, so that all after it are out of place. */

import { GAP, UNKNOWN } from "../host/protocol.js";
import {
  cardsIn,
  eraseCard,
  firstEmpty,
  inPiles,
  isBegun,
  PYRAMID_SIZE,
  STOCK_SIZE,
  variant,
} from "./entry.js";

/** @import { Entry } from "./entry.js" */

/** @param {Entry} entry */
export const isInserting = (entry) => Boolean(entry.cursor?.open);

/**
 * The pyramid runs on into the stock, so closing it up takes the stock's first card.
 *
 * @param {Entry} entry
 */
const hasStockCard = (entry) => (entry.parts.stock[0] ?? UNKNOWN) !== UNKNOWN;

/**
 * Only a game with no stock has emptied places outside the pyramid.
 *
 * @param {Entry} entry
 * @param {string | undefined} token
 */
const canJoinStock = (entry, token) => token !== GAP || !variant(entry).draw;

/**
 * Says what can be done at the cursor.
 *
 * @param {Entry} entry
 * @returns {"insert" | "close up" | undefined}
 */
export function shiftOnOffer(entry) {
  if (isInserting(entry)) return "close up";
  if (!entry.cursor || entry.cursor.part === "discard") return undefined;
  const { part, index } = entry.cursor;
  const { stock } = entry.parts;
  const [token, ...later] = cardsIn(entry, part).slice(index);
  if (token === undefined || token === UNKNOWN) return undefined;
  if (!token) return later.some(Boolean) || hasStockCard(entry) ? "close up" : undefined;
  const hasSpare = inPiles(entry) < STOCK_SIZE || (!isBegun(entry) && stock.at(-1) === UNKNOWN);
  const hasRoom = hasSpare || later.includes("") || !canJoinStock(entry, later.at(-1));
  return hasRoom ? "insert" : undefined;
}

/** A stock that was filled up with unknown cards gives one back. @param {Entry} entry */
function trimStock(entry) {
  const { stock } = entry.parts;
  if (inPiles(entry) > STOCK_SIZE && stock.at(-1) === UNKNOWN) stock.pop();
}

/**
 * Later cards move on as far as the next hole, or else into the stock.
 *
 * @param {Entry} entry
 * @param {number} index
 */
function openPyramidAt(entry, index) {
  const { pyramid, stock } = entry.parts;
  const hole = pyramid.indexOf("", index);
  const [pushedOut] = pyramid.splice(hole < 0 ? PYRAMID_SIZE - 1 : hole, 1);
  pyramid.splice(index, 0, "");
  if (pushedOut && canJoinStock(entry, pushedOut)) stock.unshift(pushedOut);
  trimStock(entry);
}

/** @param {Entry} entry */
export function shift(entry) {
  if (entry.cursor && shiftOnOffer(entry) === "insert") {
    if (entry.cursor.part === "pyramid") openPyramidAt(entry, entry.cursor.index);
    else entry.cursor.open = 1;
    return;
  }
  if (entry.cursor && !isInserting(entry)) {
    const { pyramid, stock } = entry.parts;
    const pulledIn = (hasStockCard(entry) && stock.shift()) || "";
    pyramid.splice(entry.cursor.index, 1);
    pyramid.push(pulledIn);
  }
  entry.cursor = firstEmpty(entry);
}

/**
 * A pile has no holes, so its erased places are kept open by inserting there.
 *
 * @param {Entry} entry
 */
export function erase(entry) {
  const open = entry.cursor?.open ?? 0;
  if (entry.cursor && open) {
    if (entry.cursor.index === 0) return;
    entry.cursor.index -= 1;
  }
  eraseCard(entry);
  const { cursor } = entry;
  if (cursor && cardsIn(entry, cursor.part)[cursor.index]) cursor.open = open + 1;
}

/**
 * Fills the first open place of a pile.
 *
 * @param {Entry} entry
 * @param {string} token
 */
export function insert(entry, token) {
  if (!entry.cursor?.open) return;
  const { part, index, open } = entry.cursor;
  entry.parts[part].splice(index, 0, token);
  trimStock(entry);
  entry.cursor = open > 1 ? { part, index: index + 1, open: open - 1 } : firstEmpty(entry);
}
