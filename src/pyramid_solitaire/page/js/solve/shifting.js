/** Mending an entry in which a card was skipped or doubled, so that all after it are out of place. */

import { GAP, UNKNOWN } from "../host/protocol.js";
import {
  entry,
  eraseCard,
  firstEmpty,
  inPiles,
  isBegun,
  PYRAMID_SIZE,
  STOCK_SIZE,
  variant,
} from "./entry.js";

export const isInserting = () => Boolean(entry.cursor?.open);

/** The pyramid runs on into the stock, so closing it up takes the stock's first card. */
const hasStockCard = () => (entry.parts.stock[0] ?? UNKNOWN) !== UNKNOWN;

/** Only a game with no stock has emptied places outside the pyramid. @param {string | undefined} token */
const canJoinStock = (token) => token !== GAP || !variant().draw;

/** What can be done at the cursor. @returns {"Insert" | "Close up" | undefined} */
export function shiftOnOffer() {
  if (isInserting()) return "Close up";
  if (!entry.cursor || entry.cursor.part === "discard") return undefined;
  const { part, index } = entry.cursor;
  const { stock } = entry.parts;
  const [token, ...later] = entry.parts[part].slice(index);
  if (token === undefined || token === UNKNOWN) return undefined;
  if (!token) return later.some(Boolean) || hasStockCard() ? "Close up" : undefined;
  const hasSpare = inPiles() < STOCK_SIZE || (!isBegun() && stock.at(-1) === UNKNOWN);
  const hasRoom = hasSpare || later.includes("") || !canJoinStock(later.at(-1));
  return hasRoom ? "Insert" : undefined;
}

/** A stock that was filled up with unknown cards gives one back. */
function trimStock() {
  const { stock } = entry.parts;
  if (inPiles() > STOCK_SIZE && stock.at(-1) === UNKNOWN) stock.pop();
}

/** Later cards move on as far as the next hole, or else into the stock. @param {number} index */
function openPyramidAt(index) {
  const { pyramid, stock } = entry.parts;
  const hole = pyramid.indexOf("", index);
  const [pushedOut] = pyramid.splice(hole < 0 ? PYRAMID_SIZE - 1 : hole, 1);
  pyramid.splice(index, 0, "");
  if (pushedOut && canJoinStock(pushedOut)) stock.unshift(pushedOut);
  trimStock();
}

export function shift() {
  if (entry.cursor && shiftOnOffer() === "Insert") {
    if (entry.cursor.part === "pyramid") openPyramidAt(entry.cursor.index);
    else entry.cursor.open = 1;
    return;
  }
  if (entry.cursor && !isInserting()) {
    const { pyramid, stock } = entry.parts;
    const pulledIn = (hasStockCard() && stock.shift()) || "";
    pyramid.splice(entry.cursor.index, 1);
    pyramid.push(pulledIn);
  }
  entry.cursor = firstEmpty();
}

/** A pile has no holes, so its erased places are kept open by inserting there. */
export function erase() {
  const open = entry.cursor?.open ?? 0;
  if (entry.cursor && open) {
    if (entry.cursor.index === 0) return;
    entry.cursor.index -= 1;
  }
  eraseCard();
  const { cursor, parts } = entry;
  if (cursor && parts[cursor.part][cursor.index]) cursor.open = open + 1;
}

/** Fills the first open place of a pile. @param {string} token */
export function insert(token) {
  if (!entry.cursor?.open) return;
  const { part, index, open } = entry.cursor;
  entry.parts[part].splice(index, 0, token);
  trimStock();
  entry.cursor = open > 1 ? { part, index: index + 1, open: open - 1 } : firstEmpty();
}
