/**
 * What has been typed on the Solve screen. The browser keeps it; the host makes sense of it.
 * Functions that change an entry are given a copy of the state's.
 */

import { GAP, PRESETS, REDEAL_CHOICES, UNKNOWN } from "../host/protocol.js";
import { RANKS } from "../text/cards.js";
import { rulesNamed, termsOf, variantOf } from "../text/rules.js";
import { t, words } from "../text/translate.js";

/**
 * @typedef {{ part: string, index: number }} Place
 * @typedef {object} Entry
 * @property {Record<string, string[]>} parts Tokens. Only the pyramid has places not yet typed: "".
 * @property {Record<string, string[]>} aside Piles that were typed, and that this game lacks.
 * @property {boolean} wasBegun The player or pasted text may say so of a game that does not look it.
 * @property {(Place & { open?: number }) | null} cursor The next `open` cards typed push the others on.
 * @property {string} openPile The one last added to, which typing returns to after a correction.
 * @property {string} rules
 * @property {string} rulesTitle For rules that are no preset.
 * @property {string} redeals How many are left, in a game that is begun. Empty for all of them.
 * @property {string} aim "points", a rank, or "boards" to count wins. Empty for one win.
 * @property {string} target How many a challenge asks for, as typed. Empty for the most.
 * @property {string} soFar How many the player has, as typed or as last counted.
 * @property {number} counted How many of those came from steps made on this board.
 * @property {boolean} mustWin
 * @property {string[]} followed The moves of each step made so far. No correction drops them.
 * @property {string} followedFrom The `outline` of the cards that they were made from.
 * @property {{ index: number, step: number }[]} named The stock cards named as they turned up.
 * @property {boolean} isFollowing
 * @property {string} note What a paste has changed.
 * @property {boolean} hasReplaced Whether it was pasted over cards that can be restored.
 * @property {string} asPasted Its cards before any correction.
 */

export const [PYRAMID_SIZE, STOCK_SIZE] = [28, 24];

/** @returns {Entry} */
export const blank = () => ({
  parts: { pyramid: Array(PYRAMID_SIZE).fill(""), stock: [], discard: [] },
  cursor: { part: "pyramid", index: 0 },
  openPile: "stock",
  aside: {},
  wasBegun: false,
  rules: PRESETS.relaxed.rules,
  rulesTitle: t("Other rules"),
  redeals: "",
  aim: "",
  target: "",
  soFar: "",
  counted: 0,
  mustWin: false,
  followed: [],
  followedFrom: "",
  named: [],
  isFollowing: false,
  note: "",
  hasReplaced: false,
  asPasted: "",
});

/**
 * Makes what the browser had stored whole, or else starts afresh.
 *
 * @param {Partial<Entry> | undefined} stored
 */
export function restored(stored) {
  const found = { ...blank(), ...stored };
  const isWhole = Object.keys(blank().parts).every((part) => Array.isArray(found.parts?.[part]));
  if (!termsOf(found.rules)) found.rules = blank().rules;
  return isWhole && found.parts.pyramid.length === PYRAMID_SIZE ? found : blank();
}

/** @param {Entry} entry */
export const tokens = (entry) => Object.values(entry.parts).flat();

/** @param {Entry} entry */
export const isEmpty = (entry) => !tokens(entry).some(Boolean);

/** @param {Entry} entry */
export const variant = (entry) => variantOf(entry.rules);

/**
 * A game with no stock has its piles typed in the stock's places, as they were dealt.
 *
 * @param {Entry} entry
 */
const wastes = (entry) => (variant(entry).draw ? variant(entry).pile_names : []);

/**
 * @param {Entry} entry
 * @param {string} part
 */
export const cardsIn = (entry, part) => entry.parts[part] ?? [];

/** @param {Entry} entry */
const inWastes = (entry) => wastes(entry).flatMap((part) => cardsIn(entry, part)).length;

/** @param {Entry} entry */
export const inPiles = (entry) => entry.parts.stock.length + inWastes(entry);

/** @param {Entry} entry */
export const isBegun = (entry) =>
  (entry.wasBegun && inPiles(entry) < STOCK_SIZE) ||
  tokens(entry).includes(GAP) ||
  inWastes(entry) > 0;

/**
 * Tells whether a stock that is short may be so because cards have gone from it, as pairs and Kings.
 *
 * @param {Entry} entry
 */
export function mayBeBegun(entry) {
  const { stock } = entry.parts;
  const pairsUp = [...RANKS.slice(0, 6)].every(
    (low, at) => countOf(entry, low) === countOf(entry, RANKS[11 - at]),
  );
  return !isBegun(entry) && stock.length < STOCK_SIZE && (pairsUp || stock.includes(UNKNOWN));
}

/**
 * Where the cards lie, whatever they are. Steps made from one outline mean nothing in another.
 *
 * @param {Entry} entry
 */
export function outline(entry) {
  const piles = ["pyramid", "stock", ...wastes(entry)].map((part) => cardsIn(entry, part));
  const places = piles.map((pile) => pile.map((token) => (token === GAP ? "-" : "x")).join(""));
  return [termsOf(entry.rules).game, ...places].join(" ");
}

/**
 * @param {Entry} entry
 * @param {string} rules Piles that its game does not have wait for one that does.
 */
export function setRules(entry, rules) {
  const typed = { ...entry.aside, ...entry.parts };
  entry.rules = rules;
  const kept = ["pyramid", "stock", "discard", ...wastes(entry)];
  entry.parts = Object.fromEntries(kept.map((part) => [part, typed[part] ?? []]));
  entry.aside = Object.fromEntries(Object.entries(typed).filter(([part]) => !kept.includes(part)));
  if (entry.cursor && !kept.includes(entry.cursor.part)) entry.cursor = firstEmpty(entry);
}

/** Lists the numbers of redeals that a begun game may have left. @param {Entry} entry */
export const redealChoices = (entry) =>
  REDEAL_CHOICES.filter((choice) => Number(choice) <= Number(termsOf(entry.rules).redeals));

/**
 * Takes rules from the host, which counts only the redeals that are left.
 *
 * @param {Entry} entry
 * @param {{ rules: string, rules_title: import("../host/protocol.js").Message }} chosen
 */
export function takeRules(entry, { rules, rules_title: title }) {
  if (rules === rulesNow(entry)) return;
  const { redeals } = termsOf(rules);
  const isSameGame = rulesNamed({ ...termsOf(entry.rules), redeals }) === rules;
  const hasUsedSome = isBegun(entry) && isSameGame && redealChoices(entry).includes(redeals);
  Object.assign(
    entry,
    hasUsedSome ? { redeals } : { rules, rulesTitle: words(title), redeals: "" },
  );
}

/**
 * @param {Entry} entry
 * @param {string} rank
 */
export const countOf = (entry, rank) => tokens(entry).filter((token) => token[0] === rank).length;

/** Counts the cards still to be entered, of all 52. @param {Entry} entry */
export const stillToEnter = (entry) =>
  PYRAMID_SIZE + STOCK_SIZE - tokens(entry).filter((token) => token && token !== GAP).length;

/** Several unseen cards can be worked out only from all of the others. @param {Entry} entry */
export const needsDiscard = (entry) =>
  isBegun(entry) && entry.parts.stock.filter((token) => token === UNKNOWN).length > 1;

/**
 * Counts how many empty places a pile shows at the cursor.
 *
 * @param {Entry} entry
 * @param {string} part
 */
const openIn = (entry, part) => (entry.cursor?.part === part && entry.cursor.open) || 0;

/**
 * Returns the piles on show, and how many places each has.
 *
 * @param {Entry} entry
 * @returns {Record<string, number>}
 */
export function pileSizes(entry) {
  const { cursor } = entry;
  /** @param {string} part */
  const sizeOf = (part) => {
    const length = cardsIn(entry, part).length + openIn(entry, part);
    const hasRoom =
      (part === "discard" ? stillToEnter(entry) : STOCK_SIZE - inPiles(entry)) >
      openIn(entry, part);
    // The cursor always has a place to show in.
    return Math.max(length + (hasRoom ? 1 : 0), cursor?.part === part ? cursor.index + 1 : 0);
  };
  const hasDiscard =
    needsDiscard(entry) || cardsIn(entry, "discard").length || cursor?.part === "discard";
  return {
    stock: isBegun(entry) && variant(entry).draw ? sizeOf("stock") : STOCK_SIZE,
    ...Object.fromEntries(wastes(entry).map((part) => [part, Math.max(sizeOf(part), 1)])),
    ...(hasDiscard ? { discard: sizeOf("discard") } : {}),
  };
}

/**
 * @param {Entry} entry
 * @returns {Place | null}
 */
export function firstEmpty(entry) {
  const { pyramid, discard } = entry.parts;
  if (pyramid.includes("")) return { part: "pyramid", index: pyramid.indexOf("") };
  if (stillToEnter(entry) <= 0 && discard.length) return null;
  const isDiscarding =
    entry.openPile === "discard"
      ? "discard" in pileSizes(entry)
      : needsDiscard(entry) && inPiles(entry) >= STOCK_SIZE;
  if (isDiscarding && stillToEnter(entry) > 0) return { part: "discard", index: discard.length };
  const part = wastes(entry).includes(entry.openPile) ? entry.openPile : "stock";
  return inPiles(entry) < STOCK_SIZE ? { part, index: cardsIn(entry, part).length } : null;
}

/**
 * @param {Entry} entry
 * @param {Place} place A pile has no holes, so any place past its end is its next.
 */
export function moveCursor(entry, { part, index }) {
  entry.cursor = { part, index: Math.max(Math.min(index, cardsIn(entry, part).length), 0) };
  if (index >= cardsIn(entry, part).length) entry.openPile = part;
}

/** Moves the cursor to the next pile, and round again to the stock. @param {Entry} entry */
export function nextPile(entry) {
  const piles = Object.keys(pileSizes(entry));
  const part = piles[(piles.indexOf(entry.cursor?.part ?? "") + 1) % piles.length];
  moveCursor(entry, {
    part,
    index: Math.min(cardsIn(entry, part).length, pileSizes(entry)[part] - 1),
  });
}

/**
 * @param {Entry} entry
 * @param {string} token
 */
export function type(entry, token) {
  if (!entry.cursor) return;
  const { part, index } = entry.cursor;
  if (index === cardsIn(entry, part).length) entry.openPile = part;
  put(entry, entry.cursor, token);
  const isNextUnknown = entry.parts[part][index + 1] === UNKNOWN;
  entry.cursor = isNextUnknown ? { part, index: index + 1 } : firstEmpty(entry);
}

/**
 * @param {Entry} entry
 * @param {Place} place
 * @param {string} token
 */
export function put(entry, { part, index }, token) {
  entry.parts[part] ??= [];
  entry.parts[part][index] = token;
}

/**
 * Takes away the card at the cursor or, if there is none, the one before it.
 *
 * @param {Entry} entry
 */
export function eraseCard(entry) {
  const { pyramid } = entry.parts;
  const last = entry.parts[entry.openPile]?.length ? entry.openPile : "stock";
  let { part, index } = entry.cursor ?? { part: last, index: entry.parts[last].length };
  if (!cardsIn(entry, part)[index]) {
    [part, index] =
      part === "stock" && index === 0 ? ["pyramid", pyramid.length - 1] : [part, index - 1];
  }
  if (index < 0) return;
  entry.parts[part].splice(index, 1, ...(part === "pyramid" ? [""] : []));
  entry.cursor = { part, index };
}

/** @param {Entry} entry */
export const reverseStock = (entry) => entry.parts.stock.reverse();

/** Typing goes on at the first card that is not known. @param {Entry} entry */
export function stopFollowing(entry) {
  const index = entry.parts.stock.indexOf(UNKNOWN);
  Object.assign(entry, { isFollowing: false, cursor: index < 0 ? null : { part: "stock", index } });
}

/** Fills the rest of a fresh stock with unknown cards. @param {Entry} entry */
export function completeStock(entry) {
  const { stock } = entry.parts;
  while (!isBegun(entry) && stock.length < STOCK_SIZE) stock.push(UNKNOWN);
}

/** Tells whether there is a stock, and some of it has yet to be entered. @param {Entry} entry */
export const isStockToLearn = (entry) =>
  variant(entry).draw > 0 &&
  (entry.parts.stock.includes(UNKNOWN) ||
    (isBegun(entry) ? !entry.parts.stock.length : inPiles(entry) < STOCK_SIZE));

/** @param {Entry} entry */
export const isWholeDeal = (entry) =>
  !isBegun(entry) && !firstEmpty(entry) && entry.parts.stock.every((token) => token !== UNKNOWN);

/**
 * As the host reads them: to it, a waste that is there though empty marks a game begun.
 *
 * @param {Entry} entry
 */
export function partsToSend(entry) {
  const names = ["pyramid", "stock", ...(isBegun(entry) ? wastes(entry) : []), "discard"];
  const kept = names.filter((part) => part !== "discard" || cardsIn(entry, part).length);
  return Object.fromEntries(kept.map((part) => [part, cardsIn(entry, part)]));
}

/** @param {Entry} entry */
export const rulesNow = (entry) =>
  isBegun(entry) && redealChoices(entry).includes(entry.redeals)
    ? rulesNamed({ ...termsOf(entry.rules), redeals: entry.redeals })
    : entry.rules;

/**
 * Lists the tiles of a part as they are shown. An open one stands for no card yet.
 *
 * @param {Entry} entry
 * @param {string} part
 */
export const tilesIn = (entry, part) =>
  Array.from({ length: pileSizes(entry)[part] ?? PYRAMID_SIZE }, (_, shownAt) => {
    const [open, pastCursor] = [openIn(entry, part), shownAt - (entry.cursor?.index ?? 0)];
    const index = shownAt - Math.min(Math.max(pastCursor, 0), open);
    const isOpen = pastCursor >= 0 && pastCursor < open;
    const isCursor = entry.cursor?.part === part && pastCursor === 0;
    const token = (!isOpen && cardsIn(entry, part)[index]) || "";
    return { place: { part, index }, token, isOpen, isCursor };
  });

/**
 * Moves the cursor to the next tile. With no cursor, it goes to the last card that was typed.
 *
 * @param {Entry} entry
 * @param {1 | -1} direction
 */
export function nudgeCursor(entry, direction) {
  const tiles = ["pyramid", ...Object.keys(pileSizes(entry))].flatMap((part) =>
    tilesIn(entry, part),
  );
  const at = tiles.findIndex(({ isCursor }) => isCursor);
  const next = at < 0 ? tiles.findLast(({ token }) => token) : tiles[at + direction];
  if (next && !next.isOpen) moveCursor(entry, next.place);
}
