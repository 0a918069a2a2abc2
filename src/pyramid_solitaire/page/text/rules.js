/** Looks rule sets up, by name or by their terms. Only the host writes and reads the names. */

import { FAMILY, RULE_SETS } from "../host/protocol.js";
import { figure, t } from "./translate.js";

/**
 * @typedef {keyof typeof FAMILY} Game
 * @typedef {{ game: Game, redeals: string, goal: string, switches: string[] }} Terms
 */

const TERMS = /** @type {Record<string, Terms>} */ (RULE_SETS);

/** @param {string} rules */
export const termsOf = (rules) => TERMS[rules];

/** Terms that are no choice in this game are ignored. @param {Terms} terms */
export function rulesNamed({ game, redeals, goal, switches }) {
  const { draw, has_options: hasOptions } = FAMILY[game];
  /** @param {Terms} each */
  const fits = (each) =>
    each.game === game &&
    (!draw || each.redeals === redeals) &&
    (!hasOptions || (each.goal === goal && `${each.switches}` === `${switches}`));
  return /** @type {string} */ (Object.keys(TERMS).find((name) => fits(TERMS[name])));
}

/** @param {string} rules */
export const variantOf = (rules) => FAMILY[termsOf(rules).game];

/** @param {string} choice One of `REDEAL_CHOICES`. */
export const redealsName = (choice) =>
  choice === "unlimited" ? t("unlimited") : figure(Number(choice));
