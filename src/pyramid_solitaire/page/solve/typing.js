/** The keys that stand for the keypad's. */

import { GAP, UNKNOWN } from "../host/protocol.js";
import { RANKS } from "../text/cards.js";
import { variant } from "./entry.js";

/** @type {Record<string, string | undefined>} */
const KEYS = {
  ...Object.fromEntries([...RANKS].map((rank) => [rank, rank])),
  0: "T",
  X: "T",
  "-": GAP,
  "?": UNKNOWN,
};

/**
 * A 1 waits, since it may begin 10 to 13.
 *
 * @param {string} before The key before, while ranks are being typed.
 * @param {string} key
 * @returns The cards that it completes; and itself as the next `before`, unless it has another use.
 */
export function readKey(before, key) {
  if (before === "1" && /^[0-3]$/.test(key))
    return { tokens: [RANKS[9 + Number(key)]], lastKey: "0" };
  const token = KEYS[key.toUpperCase()];
  const isSeparator = before !== "" && [" ", ","].includes(key);
  const isTyping = isSeparator || token !== undefined || key === "1";
  const tokens = [...(before === "1" ? ["A"] : []), ...(token ? [token] : [])];
  return { tokens, lastKey: isTyping ? key : "" };
}

/** Tells whether a token can go where the cursor is. @type {(entry: import("./entry.js").Entry, token: string) => boolean} */
export function fits(entry, token) {
  const part = entry.cursor?.part;
  const isStock = part === "stock" && variant(entry).draw > 0;
  if (token === GAP) return part === "pyramid" || (part === "stock" && !isStock);
  return token === UNKNOWN ? isStock : part !== undefined;
}
