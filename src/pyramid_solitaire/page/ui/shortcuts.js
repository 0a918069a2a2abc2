/** The keys that each feature has claimed. */

/**
 * @typedef {"table" | "result" | "review" | "menu"} Scope
 *   While the result card shows, a key that it does not claim is the table's.
 * @typedef {"each press" | "while held" | "once"} Pace
 *   "once" ignores the second half of a double press.
 */

/** @type {Map<string, { action: () => unknown, pace: Pace }>} */
const shortcuts = new Map();

/**
 * @param {Scope} scope
 * @param {Record<string, () => unknown>} keys By names such as "d", "shift+arrowleft" or "ctrl+z".
 * @param {Pace} [pace]
 */
export function defineKeys(scope, keys, pace = "each press") {
  for (const [name, action] of Object.entries(keys))
    shortcuts.set(`${scope} ${name}`, { action, pace });
}

/**
 * @param {Scope[]} scopes The first that claims the key has it.
 * @param {string} name
 */
export const shortcutFor = (scopes, name) =>
  scopes.map((scope) => shortcuts.get(`${scope} ${name}`)).find(Boolean);
