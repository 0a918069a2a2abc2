/** What the Solve screen says. */

import { cardValue, pileKind, placeName, RANKS, spokenRank, spokenRanks } from "../text/cards.js";
import { sentences, t, tn } from "../text/translate.js";
import {
  cardsIn,
  countOf,
  inPiles,
  isBegun,
  pileSizes,
  STOCK_SIZE,
  stillToEnter,
  variant,
} from "./entry.js";
import { isLaidOutAnew, stepsThatStand } from "./following.js";
import { isInserting } from "./shifting.js";

/**
 * @import { Entry, Place } from "./entry.js"
 * @import { Solve } from "./state.js"
 */

/** @type {Record<string, (params: { pile: number, number: number }) => string>} */
const PLACES = {
  stock: (params) => t("stock card {number}", params),
  waste: (params) => t("waste card {number}", params),
  "waste-N": (params) => t("waste {pile} card {number}", params),
  discard: (params) => t("discard card {number}", params),
};

/** @type {(entry: Entry, place: Place) => string} */
export function nameOf(entry, { part, index }) {
  const [{ draw, piles }, { kind, number }] = [variant(entry), pileKind(part)];
  if (part === "pyramid") return placeName(index);
  if (part !== "stock" || draw) return PLACES[kind]({ pile: number, number: index + 1 });
  return t("pile {pile}, row {row}", {
    pile: (index % piles) + 1,
    row: Math.floor(index / piles) + 1,
  });
}

/** @type {(entry: Entry, part: string) => string} */
export function headingOf(entry, part) {
  if (part === "discard") return t("Cards that have gone");
  if (!variant(entry).draw) return t("Piles, row by row: their tops come last");
  if (part === "stock") return t("Stock, top card first");
  const { number } = pileKind(part);
  return number ? t("Waste {number}, top card first", { number }) : t("Waste, top card first");
}

/** @param {Entry} entry */
export const howToPaste = (entry) =>
  sentences(
    t("Ranks alone will do. Write -- for an emptied place and ?? for a card not yet seen."),
    howToPastePiles(entry),
  );

/** The labels are the reader's own words, in every language. @param {Entry} entry */
function howToPastePiles(entry) {
  const { draw, piles } = variant(entry);
  if (!draw) return t("Give the piles as three rows of eight, after “Piles:”.");
  if (piles === 1) return t("Start the piles with “Waste:” and “Stock:”.");
  return t("Start the piles with “Waste 1:” to “Waste {last}:”, and “Stock:”.", { last: piles });
}

/** Returns the id of the one of three keys that has their shared place. @param {Entry} entry */
export function pileKeyOf(entry) {
  const isInPiles = variant(entry).draw > 0 && entry.cursor?.part !== "pyramid";
  if (isInPiles && entry.cursor && (isBegun(entry) || inPiles(entry) < STOCK_SIZE))
    return "next-pile";
  return isInPiles && entry.parts.stock.length > 1 ? "reverse-stock" : "key-gone";
}

/** @param {Solve} solve */
export function promptOf(solve) {
  const { entry, solved, prompt, lastKey } = solve;
  if (prompt === "solving" || (entry.isFollowing && !solved)) return t("Solving…");
  if (lastKey === "1") return t("Now 0 to 3, or a space for an Ace.");
  if (entry.isFollowing) return sentences(whereItStarts(solve), solved?.summary);
  if (prompt === "why short") return whyShort(STOCK_SIZE - entry.parts.stock.length);
  const extra = [...RANKS].find((rank) => countOf(entry, rank) > 4);
  if (extra && !isInserting(entry)) {
    const ranks = spokenRanks(cardValue(extra));
    return t("There are too many {ranks}. Pick a wrong one to change it.", { ranks });
  }
  if (prompt === "which place") return t("First pick the card to change.");
  return entry.cursor ? atCursor(entry, entry.cursor) : whenComplete(entry);
}

/** A short stock may be the start of one, or all that is left of it. @param {number} missing */
const whyShort = (missing) =>
  sentences(
    t("A stock has 24 cards."),
    missing === 1
      ? t("Where is the other one?")
      : tn("Where is the other {count}?", "Where are the other {count}?", missing),
  );

/** @param {Entry} entry */
function whenComplete(entry) {
  const rank = spokenRank(cardValue(entry.parts.stock[0] ?? ""));
  return rank && pileKeyOf(entry) === "reverse-stock"
    ? t("The stock’s top card is the {rank}. If not, Reverse it.", { rank })
    : t("Pick a card to change it, or press Solve.");
}

/** @type {(entry: Entry, cursor: Place) => string} */
function atCursor(entry, cursor) {
  const [{ part, index }, place, missing] = [cursor, nameOf(entry, cursor), stillToEnter(entry)];
  if (isInserting(entry)) return t("Enter the card to go in at {place}.", { place });
  if (cardsIn(entry, part)[index]) return t("Change {place}.", { place });
  if (part === "discard" && missing > 0)
    return tn(
      "Enter the cards that have gone: {count} more.",
      "Enter the cards that have gone: {count} more.",
      missing,
    );
  if (part === "pyramid" || !variant(entry).draw) return t("Enter {place}.", { place });
  return isBegun(entry) && part !== Object.keys(pileSizes(entry)).at(-1)
    ? t("Enter {place}, or press Next pile.", { place })
    : t("Enter {place}, or press Solve.", { place });
}

/** Says why the answer starts where it does, if that is not a new entry's first step. @param {Solve} solve */
function whereItStarts(solve) {
  const [{ entry, solved }, standing] = [solve, stepsThatStand(solve).length];
  if (standing < entry.followed.length) {
    return isLaidOutAnew(entry)
      ? t("The cards now lie differently, so the steps start again from them.")
      : t("The steps from {step} on no longer fit, and are taken back.", { step: standing + 1 });
  }
  const isPartWay = solved?.starts_after && solved.steps.length && !solved.goes_on;
  return isPartWay ? t("From step {step}:", { step: solved.starts_after + 1 }) : "";
}
