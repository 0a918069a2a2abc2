/** What has been typed on the Solve screen. The browser keeps it; the host makes sense of it. */

import { GAP, PRESETS, REDEAL_CHOICES, UNKNOWN } from "../host/protocol.js";
import { rulesNamed, termsOf, variantOf } from "../text/rules.js";
import { RANKS } from "../text/words.js";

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
 * @property {string} aim Empty for a win.
 * @property {boolean} mustWin
 * @property {string[]} followed The moves of each step made so far. No correction drops them.
 * @property {string} followedFrom The `outline` of the cards that they were made from.
 * @property {{ index: number, step: number }[]} named The stock cards named as they turned up.
 * @property {boolean} isFollowing
 * @property {string} note What a paste has changed.
 * @property {boolean} hasReplaced Whether it was pasted over cards that can be restored.
 * @property {string} asPasted Its cards before any correction.
 */

const [KEY, CLEARED_KEY] = ["pyramid-solve-1", "pyramid-solve-1-cleared"];
export const [PYRAMID_SIZE, STOCK_SIZE] = [28, 24];

/** @returns {Entry} */
const blank = () => ({
  parts: { pyramid: Array(PYRAMID_SIZE).fill(""), stock: [], discard: [] },
  cursor: { part: "pyramid", index: 0 },
  openPile: "stock",
  aside: {},
  wasBegun: false,
  rules: PRESETS.Relaxed,
  rulesTitle: "Other rules",
  redeals: "",
  aim: "",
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
 * @param {string} key
 * @returns {Entry}
 */
function stored(key) {
  try {
    const found = { ...blank(), ...JSON.parse(localStorage.getItem(key) ?? "{}") };
    const isWhole = Object.keys(blank().parts).every((part) => Array.isArray(found.parts[part]));
    if (!termsOf(found.rules)) found.rules = blank().rules;
    return isWhole && found.parts.pyramid.length === PYRAMID_SIZE ? found : blank();
  } catch {
    return blank();
  }
}

export let entry = stored(KEY);
/** What Clear or a paste last took away. */
let cleared = stored(CLEARED_KEY);

/**
 * @param {string} key
 * @param {Entry} typed
 */
function store(key, typed) {
  try {
    localStorage.setItem(key, JSON.stringify(typed));
  } catch {
    // Where storage is refused, the entry lasts as long as the page.
  }
}

export const save = () => store(KEY, entry);

/** @param {Entry} typed */
function setCleared(typed) {
  cleared = typed;
  store(CLEARED_KEY, cleared);
}

/** @param {Partial<Record<string, string[]>>} [parts] Left out, the entry is cleared. */
export function replaceCards(parts) {
  const before = entry;
  const { rules, rulesTitle, aim, followed, followedFrom } = before;
  const hasReplaced = !isEmpty() || canRestore();
  // One wrong paste after another still leads back to the player's own cards.
  const isRetry = parts && before.hasReplaced && before.asPasted === tokens().join();
  if (!isEmpty() && !isRetry) setCleared({ ...before, note: "", hasReplaced: false });
  entry = { ...blank(), rules, rulesTitle, aim };
  if (!parts) return;
  Object.assign(entry.parts, parts);
  const [wasBegun, asPasted] = [Object.keys(parts).length > 2, tokens().join()];
  Object.assign(entry, { cursor: null, wasBegun, hasReplaced, asPasted });
  if (asPasted === tokens(before).join()) Object.assign(entry, { followed, followedFrom });
}

export const canRestore = () => isEmpty() && !isEmpty(cleared);

export function restore() {
  const replaced = entry;
  entry = cleared;
  setCleared(replaced);
}

const tokens = (typed = entry) => Object.values(typed.parts).flat();

export const isEmpty = (typed = entry) => !tokens(typed).some(Boolean);

export const variant = () => variantOf(entry.rules);

/** A game with no stock has its piles typed in the stock's places, as they were dealt. */
const wastes = () => (variant().draw ? variant().pile_names : []);

/** @param {string} part */
function cardsIn(part) {
  entry.parts[part] ??= [];
  return entry.parts[part];
}

const inWastes = () => wastes().flatMap(cardsIn).length;

export const inPiles = () => entry.parts.stock.length + inWastes();

export const isBegun = () =>
  (entry.wasBegun && inPiles() < STOCK_SIZE) || tokens().includes(GAP) || inWastes() > 0;

/** Whether a stock that is short may be so because cards have gone from it, as pairs and Kings. */
export function mayBeBegun() {
  const { stock } = entry.parts;
  const pairsUp = [...RANKS.slice(0, 6)].every(
    (low, at) => countOf(low) === countOf(RANKS[11 - at]),
  );
  return !isBegun() && stock.length < STOCK_SIZE && (pairsUp || stock.includes(UNKNOWN));
}

/** Where the cards lie, whatever they are. Steps made from one outline mean nothing in another. */
export function outline() {
  const piles = ["pyramid", "stock", ...wastes()].map(cardsIn);
  const places = piles.map((pile) => pile.map((token) => (token === GAP ? "-" : "x")).join(""));
  return [termsOf(entry.rules).game, ...places].join(" ");
}

/** @param {string} rules Piles that its game does not have wait for one that does. */
export function setRules(rules) {
  const typed = { ...entry.aside, ...entry.parts };
  entry.rules = rules;
  const kept = ["pyramid", "stock", "discard", ...wastes()];
  entry.parts = Object.fromEntries(kept.map((part) => [part, typed[part] ?? []]));
  entry.aside = Object.fromEntries(Object.entries(typed).filter(([part]) => !kept.includes(part)));
  if (entry.cursor && !kept.includes(entry.cursor.part)) entry.cursor = firstEmpty();
}

/** Those that a game begun may have left. */
export const redealChoices = () =>
  REDEAL_CHOICES.filter((choice) => Number(choice) <= Number(termsOf(entry.rules).redeals));

/**
 * Takes rules from the host, which counts only the redeals that are left.
 *
 * @param {{ rules: string, rules_title: string }} chosen
 */
export function takeRules({ rules, rules_title: rulesTitle }) {
  if (rules === rulesNow()) return;
  const { redeals } = termsOf(rules);
  const isSameGame = rulesNamed({ ...termsOf(entry.rules), redeals }) === rules;
  const hasUsedSome = isBegun() && isSameGame && redealChoices().includes(redeals);
  Object.assign(entry, hasUsedSome ? { redeals } : { rules, rulesTitle, redeals: "" });
}

/** @param {string} rank */
export const countOf = (rank) => tokens().filter((token) => token[0] === rank).length;

/** Of the 52, counting those that have gone. */
export const stillToEnter = () =>
  PYRAMID_SIZE + STOCK_SIZE - tokens().filter((token) => token && token !== GAP).length;

/** Several unseen cards can be worked out only from all of the others. */
export const needsDiscard = () =>
  isBegun() && entry.parts.stock.filter((token) => token === UNKNOWN).length > 1;

/** How many empty places a pile shows at the cursor. @param {string} part */
export const openIn = (part) => (entry.cursor?.part === part && entry.cursor.open) || 0;

/** The piles on show, and how many places each has. @returns {Record<string, number>} */
export function pileSizes() {
  const { cursor } = entry;
  /** @param {string} part */
  const sizeOf = (part) => {
    const length = cardsIn(part).length + openIn(part);
    const hasRoom = (part === "discard" ? stillToEnter() : STOCK_SIZE - inPiles()) > openIn(part);
    // The cursor always has a place to show in.
    return Math.max(length + (hasRoom ? 1 : 0), cursor?.part === part ? cursor.index + 1 : 0);
  };
  const hasDiscard = needsDiscard() || cardsIn("discard").length || cursor?.part === "discard";
  return {
    stock: isBegun() && variant().draw ? sizeOf("stock") : STOCK_SIZE,
    ...Object.fromEntries(wastes().map((part) => [part, Math.max(sizeOf(part), 1)])),
    ...(hasDiscard ? { discard: sizeOf("discard") } : {}),
  };
}

/** @returns {Place | null} */
export function firstEmpty() {
  const { pyramid, discard } = entry.parts;
  if (pyramid.includes("")) return { part: "pyramid", index: pyramid.indexOf("") };
  if (stillToEnter() <= 0 && discard.length) return null;
  const isDiscarding =
    entry.openPile === "discard"
      ? "discard" in pileSizes()
      : needsDiscard() && inPiles() >= STOCK_SIZE;
  if (isDiscarding && stillToEnter() > 0) return { part: "discard", index: discard.length };
  const part = wastes().includes(entry.openPile) ? entry.openPile : "stock";
  return inPiles() < STOCK_SIZE ? { part, index: cardsIn(part).length } : null;
}

/** @param {Place} place A pile has no holes, so any place past its end is its next. */
export function moveCursor({ part, index }) {
  entry.cursor = { part, index: Math.max(Math.min(index, entry.parts[part].length), 0) };
  if (index >= entry.parts[part].length) entry.openPile = part;
}

/** After the cursor's, and round again to the stock. */
export function nextPile() {
  const piles = Object.keys(pileSizes());
  const part = piles[(piles.indexOf(entry.cursor?.part ?? "") + 1) % piles.length];
  moveCursor({ part, index: Math.min(cardsIn(part).length, pileSizes()[part] - 1) });
}

/** @param {string} token */
export function type(token) {
  if (!entry.cursor) return;
  const { part, index } = entry.cursor;
  if (index === entry.parts[part].length) entry.openPile = part;
  put(entry.cursor, token);
  const isNextUnknown = entry.parts[part][index + 1] === UNKNOWN;
  entry.cursor = isNextUnknown ? { part, index: index + 1 } : firstEmpty();
}

/**
 * @param {Place} place
 * @param {string} token
 */
export function put({ part, index }, token) {
  entry.parts[part][index] = token;
}

/** Takes away the card at the cursor or, if there is none, the one before it. */
export function eraseCard() {
  const { pyramid } = entry.parts;
  const last = entry.parts[entry.openPile]?.length ? entry.openPile : "stock";
  let { part, index } = entry.cursor ?? { part: last, index: entry.parts[last].length };
  if (!entry.parts[part][index]) {
    [part, index] =
      part === "stock" && index === 0 ? ["pyramid", pyramid.length - 1] : [part, index - 1];
  }
  if (index < 0) return;
  entry.parts[part].splice(index, 1, ...(part === "pyramid" ? [""] : []));
  entry.cursor = { part, index };
}

export const reverseStock = () => entry.parts.stock.reverse();

/** Typing goes on at the first card that is not known. */
export function stopFollowing() {
  const index = entry.parts.stock.indexOf(UNKNOWN);
  Object.assign(entry, { isFollowing: false, cursor: index < 0 ? null : { part: "stock", index } });
}

/** Fills the rest of a fresh stock with unknown cards. */
export function completeStock() {
  const { stock } = entry.parts;
  while (!isBegun() && stock.length < STOCK_SIZE) stock.push(UNKNOWN);
}

export const isWholeDeal = () =>
  !isBegun() && !firstEmpty() && entry.parts.stock.every((token) => token !== UNKNOWN);

/** As the host reads them: to it, a waste that is there though empty marks a game begun. */
export function partsToSend() {
  const names = ["pyramid", "stock", ...(isBegun() ? wastes() : []), "discard"];
  const kept = names.filter((part) => part !== "discard" || cardsIn(part).length);
  return Object.fromEntries(kept.map((part) => [part, cardsIn(part)]));
}

export const rulesNow = () =>
  isBegun() && redealChoices().includes(entry.redeals)
    ? rulesNamed({ ...termsOf(entry.rules), redeals: entry.redeals })
    : entry.rules;
