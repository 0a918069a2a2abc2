/** Reads the links that `_reader/links.py` would. Where it is in doubt, it leaves a link to that. */

import { sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { FAMILY, RULE_SETS } from "../../src/pyramid_solitaire/page/host/protocol.js";
import { RANKS } from "../../src/pyramid_solitaire/page/text/cards.js";

const DECK = [...RANKS].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const SWITCHES = ["overlap", "open-sides"];
const DEAL_KEYS = ["deal", "cards", "game", "redeals", "goal", ...SWITCHES];
const OCCASION_KEYS = ["daily", "challenge", "run"];

// What a web page, or a sentence around the link, may have added.
const ESCAPED_AMPERSAND = /&(?:amp;|#0*38;|#x26;)+/g;
const CLOSING_MARKS = /[ .,;:!?)\]}>'"*_`”’»…。]+$/;

/** As `shuffled` in `_engine/deals.py`. @param {number} number */
export function numberedDeal(number) {
  const cards = [...DECK];
  let entropy = BigInt(`0x${bytesToHex(sha512(utf8ToBytes(`pyramid deal ${number}`)))}`);
  for (let last = cards.length - 1; last > 0; last--) {
    const chosen = Number(entropy % BigInt(last + 1));
    entropy /= BigInt(last + 1);
    [cards[last], cards[chosen]] = [cards[chosen], cards[last]];
  }
  return cards;
}

/** @param {string} text */
function typedDeal(text) {
  const named = text.replaceAll("10", "T").match(/..?/gs) ?? [];
  const cards = named.map(([rank, suit = ""]) => rank.toUpperCase() + suit.toLowerCase());
  return cards.length === DECK.length && DECK.every((card) => cards.includes(card)) ? cards : null;
}

/** @param {Record<string, string | undefined>} given */
function rulesIn(given) {
  const { game = "pyramid" } = given;
  const [, own] = Object.entries(FAMILY).find(([name]) => name === game) ?? [];
  if (!own) return undefined;
  const { redeals = `${own.redeals ?? "unlimited"}`, goal = own.goal } = given;
  const chosen = SWITCHES.map(
    (name) => given[name] ?? `${Number(name === "overlap" && own.overlap)}`,
  );
  if (!own.has_options && ["goal", ...SWITCHES].some((key) => key in given)) return undefined;
  return Object.entries(RULE_SETS).find(
    ([, { switches, ...rules }]) =>
      `${[rules.game, rules.redeals, rules.goal]}` === `${[game, redeals, goal]}` &&
      SWITCHES.every((name, n) => chosen[n] === `${Number(switches.some((on) => on === name))}`),
  )?.[0];
}

/**
 * @typedef {object} Link
 * @property {string[]} cards
 * @property {number | null} number
 * @property {string} rules
 * @property {string} [daily]
 * @property {string} [challenge]
 * @property {string} [run]
 * @property {string} query With only our own keys.
 */

/**
 * @param {string} query
 * @returns {Link | "no deal" | undefined}
 */
export function readLink(query) {
  const pairs = [...new URLSearchParams(query.replace(ESCAPED_AMPERSAND, "&"))]
    .filter(([key]) => [...DEAL_KEYS, ...OCCASION_KEYS].includes(key))
    .map(([key, value]) => [key, value.replace(CLOSING_MARKS, "")]);
  /** @type {Record<string, string | undefined>} */
  const given = Object.fromEntries(pairs);
  if (!DEAL_KEYS.some((key) => key in given)) return "run" in given ? undefined : "no deal";
  if (pairs.some(([key, value]) => given[key] !== value) || "deal" in given === "cards" in given)
    return undefined;
  const number = Number(given.deal?.match(/^\d{1,9}$/)?.[0]) || null;
  const [cards, rules] = [
    number ? numberedDeal(number) : typedDeal(given.cards ?? ""),
    rulesIn(given),
  ];
  if (!cards || !rules) return undefined;
  const { daily, challenge, run } = given;
  return { cards, number, rules, daily, challenge, run, query: `${new URLSearchParams(pairs)}` };
}
