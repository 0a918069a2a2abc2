/** Cards as the Solve screen shows them: a large rank, and a suit only if one was typed. */

import { html } from "../dom.js";
import { GAP, UNKNOWN } from "../host/protocol.js";
import { cardName, cardValue, rankName, spoken, spokenRank } from "../text/words.js";

/** @type {Record<string, [string, string, string] | undefined>} Its look, its text and its name. */
const NOT_CARDS = {
  "": ["empty", "", "empty"],
  [GAP]: ["gone", "", "gone"],
  back: ["unknown", "", "face down"],
  [UNKNOWN]: ["unknown", "?", "unknown"],
};

/**
 * @param {HTMLElement} tile
 * @param {string} token
 * @param {string} where
 */
export function showToken(tile, token, where) {
  const [look, text, name] = NOT_CARDS[token] ?? [
    /[dh]$/.test(token) ? "red" : "black",
    rankName(cardValue(token)),
    token.length > 1 ? spoken(cardName(token)) : spokenRank(cardValue(token)),
  ];
  const hasSuit = !NOT_CARDS[token] && token.length > 1;
  tile.classList.add("tile");
  tile.dataset.look = look;
  tile.ariaLabel = `${name}, ${where}`;
  tile.replaceChildren(text, ...(hasSuit ? [html("i", {}, cardName(token).slice(-1))] : []));
  return tile;
}

/** @param {number} index Of the 28. */
export function placeName(index) {
  const row = Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
  return `row ${row + 1}, card ${index - (row * (row + 1)) / 2 + 1}`;
}

/** @param {HTMLElement[]} tiles The 28, from the apex. */
export const inRows = (tiles) =>
  [1, 2, 3, 4, 5, 6, 7].map((length) =>
    html(
      "div",
      { class: "tile-row" },
      ...tiles.slice((length * (length - 1)) / 2).slice(0, length),
    ),
  );
