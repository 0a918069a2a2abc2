/** The keypad of ranks, and the keys that stand for it. */

import { button, byId, html, setEnabled } from "../dom.js";
import { GAP, UNKNOWN } from "../host/protocol.js";
import { RANKS, rankName, spokenRank } from "../text/words.js";
import { countOf, variant } from "./entry.js";

/** @type {Record<string, string | undefined>} */
const KEYS = {
  ...Object.fromEntries([...RANKS].map((rank) => [rank, rank])),
  0: "T",
  X: "T",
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

/** For a click, which ends the typing. @returns {string[]} The Ace that was waiting, if any. */
export const endTyping = () => tokensOf("").tokens;

/**
 * @param {string} key
 * @returns The cards that it completes, and whether it has no other use.
 */
export function tokensOf(key) {
  const [before, token] = [lastKey, KEYS[key.toUpperCase()]];
  if (before === "1" && /^[0-3]$/.test(key)) {
    lastKey = "0";
    return { tokens: [RANKS[9 + Number(key)]], isTyping: true };
  }
  const isSeparator = before !== "" && [" ", ","].includes(key);
  const isTyping = isSeparator || token !== undefined || key === "1";
  lastKey = isTyping ? key : "";
  return { tokens: [...(before === "1" ? ["A"] : []), ...(token ? [token] : [])], isTyping };
}
