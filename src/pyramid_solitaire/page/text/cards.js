/** How cards, moves and places are written and spoken. */

import { allOf, t } from "./translate.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "cdhs";
const SYMBOLS = "♣♦♥♠";

/** @param {string} card */
export const cardValue = (card) => RANKS.indexOf(card[0]) + 1;

/** Returns the index that is printed on the card. @param {number} value */
export const rankName = (value) => (value === 10 ? "10" : RANKS[value - 1]);

/** @type {Record<number, string | undefined>} */
const NAMED_RANKS = { 1: t("Ace"), 11: t("Jack"), 12: t("Queen"), 13: t("King") };

/** @param {number} value */
export const spokenRank = (value) => NAMED_RANKS[value] ?? rankName(value);

const PLURAL_RANKS = [
  ...[t("Aces"), t("2s"), t("3s"), t("4s"), t("5s"), t("6s"), t("7s"), t("8s"), t("9s"), t("10s")],
  ...[t("Jacks"), t("Queens"), t("Kings")],
];

/** @param {number} value */
export const spokenRanks = (value) => PLURAL_RANKS[value - 1];

/** @param {string} card */
export const cardName = (card) => rankName(cardValue(card)) + SYMBOLS[SUITS.indexOf(card[1])];

/** @param {string[]} cards */
export const cardNames = (cards) => allOf(cards.map(cardName));

export const CARD_NAME = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/** @type {Record<string, (rank: string) => string>} */
const OF_SUIT = {
  "♣": (rank) => t("{rank} of clubs", { rank }),
  "♦": (rank) => t("{rank} of diamonds", { rank }),
  "♥": (rank) => t("{rank} of hearts", { rank }),
  "♠": (rank) => t("{rank} of spades", { rank }),
};

/** Spells out the cards in a text for a screen reader: "7♣" is "7 of clubs". @param {string} text */
export const spoken = (text) =>
  text.replace(CARD_NAME, (name) =>
    OF_SUIT[name.slice(-1)](spokenRank(cardValue(name.replace("10", "T")))),
  );

/** @param {string} move */
export const cardsOf = (move) => (move === "draw" || move === "redeal" ? [] : move.split("+"));

/** Row, column and place all count from 0, at the apex. @param {number} place */
export function rowAndColumn(place) {
  const row = Math.floor((Math.sqrt(8 * place + 1) - 1) / 2);
  return { row, column: place - (row * (row + 1)) / 2 };
}

/** @param {number} place */
export function placeName(place) {
  const { row, column } = rowAndColumn(place);
  return t("row {row}, card {number}", { row: row + 1, number: column + 1 });
}

/**
 * Takes a pile's name apart: "waste-2" is of the kind "waste-N", with the number 2.
 *
 * @param {string} name
 */
export const pileKind = (name) => ({
  kind: name.replace(/\d+$/, "N"),
  number: Number(name.split("-")[1]),
});

/** @type {Record<string, (number: number) => string>} */
const PILE_TITLES = {
  stock: () => t("stock"),
  waste: () => t("waste"),
  discard: () => t("discard"),
  "waste-N": (number) => t("waste {number}", { number }),
  "pile-N": (number) => t("pile {number}", { number }),
};

/** @param {string} name */
export function pileTitle(name) {
  const { kind, number } = pileKind(name);
  return PILE_TITLES[kind](number);
}
