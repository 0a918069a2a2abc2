/** The keypad of ranks, and the keys that stand for it. */

import { button, byId, html, setEnabled } from "../dom.js";
import { GAP, UNKNOWN } from "../host/protocol.js";
import { RANKS, rankName, spokenRank } from "../text/words.js";
import { countOf, variant } from "./entry.js";

/** @type {Record<string, string | undefined>} */
const KEYS = {
  ...Object.fromEntries([...RANKS].map((rank) => [rank, rank])),
  0: "T",
  "-": GAP,
  "?": UNKNOWN,
};

/** @type {HTMLElement[]} */
const rankKeys = [];

/** @param {(token: string) => void} press */
export function buildKeypad(press) {
  for (const rank of RANKS) rankKeys.push(button("", () => press(rank), { "data-repeats": "" }));
  byId("keypad").prepend(...rankKeys);
  byId("key-gone").addEventListener("click", () => press(GAP));
  byId("key-unknown").addEventListener("click", () => press(UNKNOWN));
}

/** @param {string | undefined} part Where the next card goes. */
export function drawKeypad(part) {
  rankKeys.forEach((key, index) => {
    const count = countOf(RANKS[index]);
    key.title = `${count} of 4 typed`;
    key.dataset.count = `${Math.min(count, 5)}`;
    key.replaceChildren(
      html("b", { "aria-hidden": "true" }, rankName(index + 1)),
      html("small", { "aria-hidden": "true" }, `${count}/4`),
      html("span", { class: "unseen" }, spokenRank(index + 1)),
    );
  });
  setEnabled(byId("key-gone"), fits(GAP, part));
  setEnabled(byId("key-unknown"), fits(UNKNOWN, part));
}

/**
 * @param {string} token
 * @param {string | undefined} part
 */
export function fits(token, part) {
  const isStock = part === "stock" && variant().draw > 0;
  if (token === GAP) return part === "pyramid" || (part === "stock" && !isStock);
  return token === UNKNOWN ? isStock : part !== undefined;
}

/** The key before, while ranks are being typed. A 1 waits, since it may begin 10 to 13. */
let lastKey = "";

export const isAfterOne = () => lastKey === "1";

export function forgetKeys() {
  lastKey = "";
}

/**
 * @param {string} key
 * @returns {string[] | undefined} The cards that it completes. Undefined if it is no part of one.
 */
export function tokensOf(key) {
  const [before, token] = [lastKey, KEYS[key.toUpperCase()]];
  const tensAndUp = before === "1" && ["0", "1", "2", "3"].includes(key);
  const isSeparator = before !== "" && [" ", ","].includes(key);
  const isTyping = tensAndUp || isSeparator || token || key === "1";
  lastKey = tensAndUp ? "0" : isTyping ? key : "";
  if (tensAndUp) return [RANKS[9 + Number(key)]];
  if (!isTyping) return undefined;
  return [...(before === "1" ? ["A"] : []), ...(token ? [token] : [])];
}
