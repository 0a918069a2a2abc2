/** The Play chooser: a game, and then a deal of it. */

import { PRESETS } from "../host/protocol.js";
import { t, words } from "../text/translate.js";

/** @import { On, View } from "../store.js" */

export const initial = { chosenRules: PRESETS.classic.rules };

/** Lists the presets, and the player's own rules if they are none of those. @param {View} view */
export function gamesOnOffer({ settings: { rules }, next_rules_title: next, rules_title: these }) {
  const games = Object.values(PRESETS).map(({ title, summary, rules }) => ({
    rules,
    title: words(title),
    note: words(summary),
  }));
  const own = { rules, title: t("Own rules"), note: words(next ?? these) };
  return games.some((each) => each.rules === rules) ? games : [...games, own];
}

export const on = {
  /** @type {On<{ rules: string }>} */
  gameChosen: (_, { rules }) => ({ chosenRules: rules }),
};
