/** Mending an entry in which a card was skipped or doubled, so that all after it are out of place. */

import { UNKNOWN } from "../host/protocol.js";
import { changed, entry, firstEmpty, inPiles, isBegun, PYRAMID_SIZE, STOCK_SIZE } from "./entry.js";

/** @import { Place } from "./entry.js" */

/** Where the next card typed pushes the others on. It lapses when the cursor moves. @type {Place | null} */
let insertingAt = null;

export const isInserting = () => insertingAt !== null && insertingAt === entry.cursor;

/** In a deal not yet begun, the pyramid runs on into the stock. @param {string} part */
const runsOn = (part) => part === "pyramid" && !isBegun();

/** What can be done at the cursor. @returns {"Insert" | "Close up" | undefined} */
export function shiftOnOffer() {
  if (!entry.cursor || entry.cursor.part === "discard") return undefined;
  const { part, index } = entry.cursor;
  const { stock } = entry.parts;
  const [token, ...later] = entry.parts[part].slice(index);
  if (token === undefined || token === UNKNOWN) return undefined;
  if (!token) return later.some(Boolean) || (runsOn(part) && stock.length) ? "Close up" : undefined;
  const hasSpare = inPiles() < STOCK_SIZE || (!isBegun() && stock.at(-1) === UNKNOWN);
  const hasRoom = later.includes("") || ((part !== "pyramid" || runsOn(part)) && hasSpare);
  return hasRoom ? "Insert" : undefined;
}

export function shift() {
  if (shiftOnOffer() === "Insert") insertingAt = isInserting() ? null : entry.cursor;
  else if (entry.cursor) closeUp(entry.cursor);
}

/** @param {Place} hole In the pyramid. */
function closeUp({ part, index }) {
  const { pyramid, stock } = entry.parts;
  pyramid.splice(index, 1);
  pyramid.push((runsOn(part) && stock.shift()) || "");
  shifted(part);
}

/** @param {string} token */
export function insert(token) {
  if (!entry.cursor) return;
  const { part, index } = entry.cursor;
  const { pyramid, stock } = entry.parts;
  entry.parts[part].splice(index, 0, token);
  if (part === "pyramid") {
    const hole = pyramid.indexOf("", index);
    const [pushedOut] = pyramid.splice(hole < 0 ? PYRAMID_SIZE : hole, 1);
    if (pushedOut) stock.unshift(pushedOut);
  }
  if (inPiles() > STOCK_SIZE) stock.pop();
  shifted(part);
}

/** @param {string} part */
function shifted(part) {
  changed(part, []);
  Object.assign(entry, { cursor: firstEmpty(), followed: [] });
}
