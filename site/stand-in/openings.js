/** A game that is put on the table before Python has loaded, in the words that the build left for it. */

import { t } from "../../src/pyramid_solitaire/page/text/translate.js";
import { numberedDeal } from "./links.js";
import { boardAfter } from "./position.js";

/**
 * @import { Message, View } from "../../src/pyramid_solitaire/page/host/protocol.js"
 * @import { Link } from "./links.js"
 * @import { Sketch } from "../storage.js"
 *
 * @typedef {object} Openings `tools/site_openings.py` says what each holds.
 * @property {number[]} first_deals
 * @property {View} first
 * @property {Record<string, { words: Partial<View>, deals: number[] }>} welcomed
 * @property {Record<string, Partial<View>>} linked
 * @property {Record<string, Partial<View>>} daily
 * @property {Partial<View>} custom
 * @property {string} any_number
 * @property {string} any_day
 */

/** @type {Message} */
export const NOTHING = { format: "verbatim", value: "" };

/** Only Python can tell how a challenge, a run, a puzzle or the lesson stands. @type {Partial<View>} */
export const STILL_TO_COME = {
  aim: { format: "verbatim", value: t("Aim loading…") },
  message: { format: "verbatim", value: t("The coach is still loading…") },
};

/** @type {Partial<View>} */
const CHALLENGE = { headline: { template: "Challenge" }, offers: [], ...STILL_TO_COME };

/** @type {Partial<View>} */
const RUN = { ...CHALLENGE, headline: { template: "Board {board}", params: { board: 1 } } };

/** Returns what a deal is known by in a sketch or a step. @param {string[]} cards */
export const keyOf = (cards) => cards.slice(0, 5).join("");

/** @param {string} [text] */
const isDay = (text = "") =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);

/** @type {(openings: Openings, words: Partial<View>, link: Link) => Omit<Sketch, "begun" | "next_game_id">} */
function sketchOf(openings, words, { cards, number, rules, daily = "", challenge, run, query }) {
  const filledIn = JSON.stringify({ ...openings.first, ...words })
    .replaceAll(openings.any_number, `${number}`)
    .replaceAll(openings.any_day, daily);
  const view = { ...JSON.parse(filledIn), number, board: boardAfter(cards, rules, []) };
  return { view, cards, line: [], moves_given: 0, is_rated: !(challenge || run), link: query };
}

/** Returns a new player's table. @type {(openings: Openings, number: number) => Sketch} */
export function firstTable(openings, number) {
  const link = { cards: numberedDeal(number), number, rules: openings.first.rules };
  return {
    ...sketchOf(openings, {}, { ...link, query: `deal=${number}` }),
    begun: [],
    next_game_id: 2,
  };
}

/** @param {Sketch} table */
const begunBy = ({ cards, line, begun }) => (line.length ? [keyOf(cards), ...begun] : begun);

/**
 * Returns the table once a newcomer has said which Pyramid they know.
 *
 * @type {(openings: Openings, table: Sketch, rules: string) => Sketch | undefined}
 */
export function welcomedTable(openings, table, rules) {
  const [{ view }, { words, deals }] = [table, openings.welcomed[rules]];
  const changes = { revision: view.revision + 1, settings: { ...view.settings, rules } };
  if (rules === view.rules) {
    const message = (!view.board.made && words.message) || NOTHING;
    return { ...table, view: { ...view, ...changes, message, offers: [] } };
  }
  const number = deals[(view.number ?? 0) % deals.length];
  const query = `deal=${number}&redeals=${rules.replace("/", "&goal=")}`;
  const link = { cards: numberedDeal(number), number, rules, query };
  if (table.begun.includes(keyOf(link.cards))) return undefined;
  return {
    ...sketchOf(openings, { ...words, ...changes, game_id: table.next_game_id }, link),
    begun: begunBy(table),
    next_game_id: table.next_game_id + 1,
  };
}

/**
 * Returns the table once the link has opened. Undefined if it may take up a game that is saved.
 *
 * @type {(openings: Openings, table: Sketch, link: Link) => Sketch | undefined}
 */
export function linkedTable(openings, table, link) {
  const { view, cards, line } = table;
  const revision = view.revision + 1;
  const isOnTable = `${link.cards}` === `${cards}` && link.rules === view.rules;
  if (isOnTable && line.length)
    return view.board.status === "playing" && table.is_rated === !(link.challenge || link.run)
      ? { ...table, view: { ...view, revision } }
      : undefined;
  const begun = begunBy(table);
  if (begun.includes(keyOf(link.cards))) return undefined;
  const daily = link.number && isDay(link.daily) ? openings.daily[link.rules] : undefined;
  const hasOwnRules = view.settings.rules !== openings.first.rules;
  const words = {
    ...openings.linked[link.rules],
    ...(!link.number && openings.custom),
    ...(hasOwnRules && { message: NOTHING, next_rules_title: null }),
    ...daily,
    ...(link.challenge && CHALLENGE),
    ...(link.run && RUN),
    revision,
    game_id: table.next_game_id,
    settings: view.settings,
  };
  const opened = sketchOf(openings, words, { ...link, daily: daily && link.daily });
  return { ...opened, begun, next_game_id: table.next_game_id + 1 };
}
