/** The daily deal's calendar. A day is the player's local date. */

import { PRESETS } from "../host/protocol.js";
import { dateName, sentences, t, tn } from "../text/translate.js";

/**
 * @import { On } from "../store.js"
 * @import { Gives } from "../host/protocol.js"
 *
 * @typedef {object} Month
 * @property {Date} first
 * @property {string} game
 * @property {Gives["calendar"]} days Those on which something was begun.
 * @property {number} streak
 */

/** It stands among the presets' rules as a game to choose. */
export const CHALLENGE = "challenge";

export const initial = {
  calendar: { game: PRESETS.classic.rules, monthsBack: 0 },
  /** The last that the host has sent. */
  month: /** @type {Month | undefined} */ (undefined),
};

/** @param {string} game */
const presetOf = (game) => Object.values(PRESETS).find(({ rules }) => rules === game);

/** @param {Month} month */
export function winsInWords({ first, days, game }) {
  const month = dateName(first, "month");
  const inAll = Object.values(days).filter((day) => day?.has_any_win).length;
  const here = Object.values(days).filter((day) => day?.is_won).length;
  return sentences(
    tn("Won in {month}: {count} day.", "Won in {month}: {count} days.", inAll, { month }),
    here < inAll && shareInWords(here, presetOf(game)?.title),
  );
}

/** @type {(days: number, game: import("../host/protocol.js").Message | undefined) => string} */
function shareInWords(days, game) {
  if (!days) return game ? t("None in {game}.", { game }) : t("None as the challenge.");
  return game
    ? tn("{count} in {game}.", "{count} in {game}.", days, { game })
    : tn("{count} as the challenge.", "{count} as the challenge.", days);
}

/** @param {Month} month */
export function streakInWords({ game, streak }) {
  if (game === CHALLENGE) return "";
  if (!streak) return t("Win today’s to start a streak.");
  return tn("Streak: {count} day.", "Streak: {count} days.", streak);
}

export const on = {
  /** Rules that are no preset have no daily deal. @type {On<{ game: string }>} */
  calendarOpened: (_, { game }) => ({
    calendar: {
      game: game === CHALLENGE || presetOf(game) ? game : initial.calendar.game,
      monthsBack: 0,
    },
  }),

  /** @type {On<{ game?: string, back?: number }>} */
  calendarTurned: ({ calendar }, { game = calendar.game, back = 0 }) => ({
    calendar: { game, monthsBack: Math.max(0, calendar.monthsBack + back) },
  }),

  /** @type {On<{ month: Month }>} */
  monthArrived: (_, { month }) => ({ month }),
};
