/** A challenge of the other game: how many it asks for, and the count that carries from board to board. */

import { cardValue, spokenRanks } from "../text/cards.js";
import { plainDigits, t } from "../text/translate.js";
import { stopFollowing } from "./entry.js";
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
  const plain = plainDigits(text);
  if (!plain) return null;
  return /^\d{1,6}$/.test(plain) ? Number(plain) : Number.NaN;
}

/** Returns the first count that cannot be read, if any. @param {Entry} entry */
export function faultyCount({ aim, target, soFar }) {
  if (aim && (countIn(target) === 0 || Number.isNaN(countIn(target)))) return "target";
  return aim && Number.isNaN(countIn(soFar)) ? "soFar" : undefined;
}

/** @param {Entry} entry */
export function complaintAboutCounts(entry) {
  const faulty = faultyCount(entry);
  if (faulty === "target") return t("“How many” takes a whole number, such as 12 or 2400.");
  return faulty ? t("“So far” takes a whole number, such as 0 or 1150.") : "";
}

/** Returns the tally when the cards lay as entered. @param {Entry} entry */
const atEntry = ({ soFar, counted }) => (countIn(soFar) || 0) - counted;

/** Returns how many are still to get from the cards as entered, or null for the most. @param {Entry} entry */
export function needIn(entry) {
  const wanted = entry.aim && countIn(entry.target);
  return wanted ? Math.max(wanted - atEntry(entry), 0) : null;
}

/** @param {Entry} entry */
export const isCounting = ({ aim, target, soFar }) =>
  aim === "boards" || Boolean(aim && (target.trim() || soFar.trim()));

/** @param {Solve} solve */
const gainNow = ({ entry, solved, made }) => solved?.gains[made] ?? entry.counted;

/** Brings So far up to date, for a board that has given this many. @type {(entry: Entry, gain: number) => void} */
export function recount(entry, gain) {
  if (!isCounting(entry) || faultyCount(entry) || gain === entry.counted) return;
  Object.assign(entry, { soFar: `${Math.max(atEntry(entry) + gain, 0)}`, counted: gain });
}

/** @param {Solve} solve */
export function leaveAnswer(solve) {
  recount(solve.entry, gainNow(solve));
  stopFollowing(solve.entry);
}

/** @param {Solve} solve */
export const isMet = (solve) => gainNow(solve) >= (needIn(solve.entry) ?? Infinity);

/** Tells whether the answer has been followed to its end. @param {Solve} solve */
export const isBoardOver = ({ entry, solved, made }) =>
  entry.isFollowing && solved?.asks_for === null && !solved.goes_on && made === solved.steps.length;

/** Returns the tally after the steps made. It is empty if nothing is being counted. @param {Solve} solve */
export function tallyInWords(solve) {
  const { entry } = solve;
  if (!isCounting(entry)) return "";
  const [{ aim }, wanted] = [entry, countIn(entry.target)];
  const tally = Math.max(atEntry(entry) + gainNow(solve), 0);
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
  const counts = isMet(solve) && { target: "", soFar: "" };
  recount(solve.entry, gainNow(solve));
  replaceCards(solve);
  Object.assign(solve.entry, counts);
  Object.assign(solve, { solved: undefined, made: 0 });
}
