/** Cards as the Solve screen shows them: a large rank, and a suit only if one was typed. */

import { GAP, UNKNOWN } from "../host/protocol.js";
import { cardName, cardValue, rankName, spoken, spokenRank } from "../text/cards.js";
import { listed, t } from "../text/translate.js";
import { html } from "../ui/dom.js";

/** @type {Record<string, [string, string, string] | undefined>} Its look, its text and its name. */
const NOT_CARDS = {
  "": ["empty", "", t("empty")],
  [GAP]: ["gone", "", t("gone")],
  back: ["unknown", "", t("face down")],
  [UNKNOWN]: ["unknown", "?", t("unknown")],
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
  tile.ariaLabel = listed([name, where]);
  tile.replaceChildren(text, ...(hasSuit ? [html("i", {}, cardName(token).slice(-1))] : []));
  return tile;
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
