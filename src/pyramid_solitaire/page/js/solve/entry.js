/** What has been typed on the Solve screen. The browser keeps it; the host makes sense of it. */

import { GAP, PRESETS, UNKNOWN } from "../host/protocol.js";
import { pileTitle } from "../table/piles.js";
import { rulesNamed, termsOf, variantOf } from "../text/rules.js";

/**
 * @typedef {{ part: string, index: number }} Place
 * @typedef {object} Entry
 * @property {Record<string, string[]>} parts Tokens. Only the pyramid has places not yet typed: "".
 * @property {Record<string, string[]>} aside Piles that were typed, and that this game lacks.
 * @property {boolean} wasBegun Pasted text may say so of a game that does not look it.
 * @property {(Place & { open?: number }) | null} cursor The next `open` cards typed push the others on.
 * @property {string} openPile The one last added to, which typing returns to after a correction.
 * @property {string} rules
 * @property {string} redeals How many are left, in a game that is begun. Empty for all of them.
 * @property {string} aim Empty for a win.
 * @property {boolean} mustWin
 * @property {string[]} followed The moves of each step made so far.
 * @property {{ index: number, step: number }[]} named The stock cards named as they turned up.
 * @property {boolean} isFollowing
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
  redeals: "",
  aim: "",
  mustWin: false,
  followed: [],
  named: [],
  isFollowing: false,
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
/** What Clear last took away. */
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
  if (!isEmpty() && !parts) setCleared(entry);
  entry = { ...blank(), rules: entry.rules, aim: entry.aim };
  Object.assign(entry.parts, parts);
  if (parts) Object.assign(entry, { cursor: null, wasBegun: Object.keys(parts).length > 2 });
}

export const canRestore = () => isEmpty() && !isEmpty(cleared);

export function restore() {
  entry = cleared;
  setCleared(blank());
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

export const isBegun = () => entry.wasBegun || tokens().includes(GAP) || inWastes() > 0;

/** @param {string} rules Piles that its game does not have wait for one that does. */
export function setRules(rules) {
  const typed = { ...entry.aside, ...entry.parts };
  Object.assign(entry, { rules, redeals: "", followed: [] });
  const kept = ["pyramid", "stock", "discard", ...wastes()];
  entry.parts = Object.fromEntries(kept.map((part) => [part, typed[part] ?? []]));
  entry.aside = Object.fromEntries(Object.entries(typed).filter(([part]) => !kept.includes(part)));
  if (entry.cursor && !kept.includes(entry.cursor.part)) entry.cursor = firstEmpty();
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
  changed(part, [entry.parts[part][index], token]);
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
  changed(part, entry.parts[part].splice(index, 1, ...(part === "pyramid" ? [""] : [])));
  entry.cursor = { part, index };
}

export function reverseStock() {
  entry.parts.stock.reverse();
  entry.followed = [];
}

/**
 * @param {string} part
 * @param {(string | undefined)[]} tokens Those that came or went. Undefined for a place at the end.
 */
export function changed(part, tokens) {
  // A misread card can be put right in the middle of a game. These make another position.
  const hasGrown = part !== "stock" && tokens.includes(undefined);
  if (hasGrown || tokens.includes(GAP)) entry.followed = [];
}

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

/** As the host reads it. If any card lacks its suit, none is given. */
export function asText() {
  const hasSuits = tokens().every((token) => token.length === 2);
  const parts = Object.entries(entry.parts).filter(
    ([part, cards]) => cards.length || (isBegun() && part !== "discard"),
  );
  /** @param {string} token */
  const written = (token) => (hasSuits || token === GAP || token === UNKNOWN ? token : token[0]);
  return parts
    .map(([part, cards]) => `${pileTitle(part)}: ${cards.map(written).join(" ")}`)
    .join(" ");
}

export const rulesNow = () =>
  isBegun() && entry.redeals
    ? rulesNamed({ ...termsOf(entry.rules), redeals: entry.redeals })
    : entry.rules;
