/** A rule set's name, as the host writes it, taken apart and put together. */

import { FAMILY } from "../host/protocol.js";

/**
 * @typedef {keyof typeof FAMILY} Game
 * @typedef {{ game: Game, redeals: string, goal: string, switches: string[] }} Terms
 */

/**
 * @param {string} rules
 * @returns {Terms}
 */
export function termsOf(rules) {
  const [first, second = "0", ...switches] = rules.split("/");
  if (!(first in FAMILY)) return { game: "pyramid", redeals: first, goal: second, switches };
  const game = /** @type {Game} */ (first);
  const { goal, overlap } = FAMILY[game];
  return { game, redeals: second, goal, switches: overlap ? ["overlap"] : [] };
}

/** @param {Terms} terms */
export function rulesNamed({ game, redeals, goal, switches }) {
  if (FAMILY[game].has_options) return [redeals, goal, ...switches].join("/");
  return FAMILY[game].draw ? `${game}/${redeals}` : game;
}

/** @param {string} rules */
export const variantOf = (rules) => FAMILY[termsOf(rules).game];
