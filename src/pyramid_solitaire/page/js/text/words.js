/** How cards, moves and times are written and spoken. */

export const RANKS = "A23456789TJQK";
const SPOKEN_RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const SUITS = "cdhs";
const SYMBOLS = "♣♦♥♠";
const SPOKEN_SUITS = ["clubs", "diamonds", "hearts", "spades"];

/** @param {string} card */
export const cardValue = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {number} value */
export const rankName = (value) => (value === 10 ? "10" : RANKS[value - 1]);

/** @param {number} value */
export const spokenRank = (value) => SPOKEN_RANKS[value - 1];

/** @param {string} card */
export const cardName = (card) => rankName(cardValue(card)) + SYMBOLS[SUITS.indexOf(card[1])];

/** @param {string[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(" and ");

export const CARD_NAME = /((?:10|[2-9AJQK])[♣♦♥♠])/;

/**
 * Spells out the cards in a sentence for a screen reader: "7♣" becomes "7 of clubs".
 *
 * @param {string} text
 */
export function spoken(text) {
  return text.replace(new RegExp(CARD_NAME, "g"), (name) => {
    const rank = spokenRank(cardValue(name.replace("10", "T")));
    return `${rank} of ${SPOKEN_SUITS[SYMBOLS.indexOf(name.slice(-1))]}`;
  });
}

/** @param {string} move */
export const cardsOf = (move) => (move === "draw" || move === "redeal" ? [] : move.split("+"));

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * @param {string} sentence With placeholders such as {card}.
 * @param {Record<string, string | number>} values
 */
export const filled = (sentence, values) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {Date} date */
export function isoDate(date) {
  const parts = [date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0"));
  return [date.getFullYear(), ...parts].join("-");
}

export const today = () => isoDate(new Date());
