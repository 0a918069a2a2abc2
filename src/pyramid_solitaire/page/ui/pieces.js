/** Small pieces of markup that several features show. */

import { CARD_NAME, spoken } from "../text/cards.js";
import { figure, t, tn } from "../text/translate.js";
import { byId, html } from "./dom.js";

/** Marks up each card in a text so that a screen reader says its name. @param {string} text */
export const withSpokenCards = (text) =>
  text
    .split(CARD_NAME)
    .map((part, index) =>
      index % 2 ? html("span", { role: "img", "aria-label": spoken(part) }, part) : part,
    );

/**
 * Writes a text unless it is there already, since a screen reader would say it again.
 *
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).replaceChildren(...withSpokenCards(text));
}

/**
 * Makes the entries of a `dl`. One with no value is left out.
 *
 * @param {[name: string, value: string | (Node | string)[] | false][]} figures
 */
export const namedFigures = (figures) =>
  figures.flatMap(([name, value]) =>
    value ? [html("div", {}, html("dt", {}, name), html("dd", {}, ...[value].flat()))] : [],
  );

/**
 * Makes a title in bold, and perhaps a smaller line to go with it.
 *
 * @param {string} title
 * @param {Node | string} [note]
 */
export const withNote = (title, note) => [
  html("b", {}, title),
  ...(note ? [" ", html("small", {}, note)] : []),
];

/** @param {number} stars */
export const starsInWords = (stars) => tn("{count} star", "{count} stars", stars);

/** @param {number} stars Of three. */
export const starsOf = (stars) =>
  html(
    "span",
    { class: "stars", role: "img", "aria-label": starsInWords(stars) },
    "★".repeat(stars).padEnd(3, "☆"),
  );

/** @param {import("../host/protocol.js").ChallengeTotals} totals */
export const challengeFigures = ({ played, met, stars }) =>
  namedFigures([
    [t("Played"), figure(played)],
    // Translators: how many challenges were met.
    [t("Met"), figure(met)],
    [t("Stars"), figure(stars)],
  ]);
