/** Clearing the cards, pasting over them, and bringing back what either took away. */

import { sentences, t } from "../text/translate.js";
import { blank, isEmpty, takeRules, tokens } from "./entry.js";

/** @import { Solve } from "./state.js" */

/** @param {Solve} solve */
export const canRestore = ({ entry, cleared }) => isEmpty(entry) && !isEmpty(cleared);

/** @param {Solve} solve */
export function restore(solve) {
  [solve.entry, solve.cleared] = [structuredClone(solve.cleared), solve.entry];
  // Next board takes the cards away while their answer is on show.
  Object.assign(solve, { solved: undefined, needsAnswer: solve.entry.isFollowing });
}

/**
 * @param {Solve} solve
 * @param {Partial<Record<string, string[]>>} [parts] Left out, the entry is cleared.
 */
export function replaceCards(solve, parts) {
  const before = solve.entry;
  const { rules, rulesTitle, aim, target, soFar, counted, followed, followedFrom } = before;
  const hasReplaced = !isEmpty(before) || canRestore(solve);
  // One wrong paste after another still leads back to the player's own cards.
  const isRetry = parts && before.hasReplaced && before.asPasted === tokens(before).join();
  if (!isEmpty(before) && !isRetry) solve.cleared = { ...before, note: "", hasReplaced: false };
  const entry = { ...blank(), rules, rulesTitle, aim, target, soFar };
  solve.entry = entry;
  if (!parts) return;
  Object.assign(entry.parts, structuredClone(parts));
  const [wasBegun, asPasted] = [Object.keys(parts).length > 2, tokens(entry).join()];
  Object.assign(entry, { cursor: null, wasBegun, hasReplaced, asPasted });
  if (asPasted === tokens(before).join()) Object.assign(entry, { counted, followed, followedFrom });
}

/** @type {(solve: Solve, found: import("../host/protocol.js").Entry) => void} */
export function takePasted(solve, found) {
  const { rules } = solve.entry;
  replaceCards(solve, found.parts);
  const { entry } = solve;
  takeRules(entry, found);
  const change =
    entry.rules === rules
      ? entry.redeals &&
        t("Redeals left: {count}, as the text says.", { count: Number(entry.redeals) })
      : t("Rules changed to {rules}, to suit the text.", { rules: found.rules_title });
  entry.note = sentences(found.caution, change);
  Object.assign(solve, { pastedText: "", isPasting: false });
}
