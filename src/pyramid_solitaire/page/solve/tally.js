/** A challenge of the other game: how many it asks for, and the count that carries from board to board. */

import { cardValue, spokenRanks } from "../text/cards.js";
import { t } from "../text/translate.js";
import { replaceCards } from "./replacing.js";

/**
 * @import { Entry } from "./entry.js"
 * @import { Solve } from "./state.js"
 */

/**
 * Reads a count as people write it: 2400, 2,400, 2.400 or 2 400. It is NaN for anything else.
 *
 * @param {string} text
 * @returns {number | null} Null if nothing is written.
 */
export function countIn(text) {
  const plain = text.normalize("NFKC").trim();
  if (!plain) return null;
  const isCount = /^(\d{1,6}|\d{1,3}[,.'’ ]\d{3})$/.test(plain);
  return isCount ? Number(plain.replace(/\D/g, "")) : Number.NaN;
}

/** Says what is wrong with the counts, if anything. @param {Entry} entry */
export function faultInCounts({ aim, target, soFar }) {
  if (aim && (countIn(target) === 0 || Number.isNaN(countIn(target))))
    return t("“How many” takes a whole number, such as 12 or 2400.");
  return aim && Number.isNaN(countIn(soFar))
    ? t("“So far” takes a whole number, such as 0 or 1150.")
    : "";
}

/** Returns how many are still to get from the cards as entered, or null for the most. @param {Entry} entry */
export function needIn({ aim, target, soFar }) {
  const wanted = aim && countIn(target);
  return wanted ? Math.max(wanted - (countIn(soFar) || 0), 0) : null;
}

/** @param {Solve} solve */
const gainNow = ({ solved, made }) => solved?.gains[made] ?? 0;

/** @param {Solve} solve */
const tallyNow = (solve) => (countIn(solve.entry.soFar) || 0) + gainNow(solve);

/** @param {Solve} solve */
export const isMet = (solve) => gainNow(solve) >= (needIn(solve.entry) ?? Infinity);

/** Tells whether the answer has been followed to its end. @param {Solve} solve */
export const isBoardOver = ({ entry, solved, made }) =>
  entry.isFollowing && solved?.asks_for === null && !solved.goes_on && made === solved.steps.length;

/** Returns the tally after the steps made. It is empty if nothing is being counted. @param {Solve} solve */
export function tallyInWords(solve) {
  const { aim, target, soFar } = solve.entry;
  const [wanted, tally] = [countIn(target), tallyNow(solve)];
  if (!aim || !(wanted || soFar || aim === "boards")) return "";
  const name =
    aim === "points" ? t("Points") : aim === "boards" ? t("Boards") : spokenRanks(cardValue(aim));
  // Translators: {name} is "Points", "Boards" or such as "Aces".
  if (!wanted) return t("{name}: {tally}", { name, tally });
  // Translators: {name} is "Points", "Boards" or such as "Aces".
  return t("{name}: {tally} of {wanted}", { name, tally, wanted });
}

/** Clears the cards, and carries the tally over unless the challenge is met. @param {Solve} solve */
export function nextBoard(solve) {
  if (!isBoardOver(solve)) return;
  const soFar = tallyInWords(solve) && `${tallyNow(solve)}`;
  const counts = isMet(solve) ? { target: "", soFar: "" } : { soFar };
  replaceCards(solve);
  Object.assign(solve.entry, counts);
  Object.assign(solve, { solved: undefined, made: 0 });
}
