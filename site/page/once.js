/** Things that are done once, or only once in a while. */

import { SITE } from "./site-path.js";

const BETWEEN_RELOADS_MS = 30_000;

/** @type {Set<string>} */
const incurable = new Set();

/**
 * Returns whether to do it now, and notes that. Where no note can be kept, it is never done.
 *
 * @param {string} what
 * @param {number} [againAfterMs]
 */
export function isDue(what, againAfterMs = Infinity) {
  const key = `pyramid ${SITE} ${what}`;
  try {
    const last = localStorage.getItem(key);
    if (last && Math.abs(Date.now() - Number(last)) < againAfterMs) return false;
    localStorage.setItem(key, `${Date.now()}`);
    return true;
  } catch {
    return false;
  }
}

/** Returns false if that has just been tried, and so is no cure. @param {string} reason */
export function reloadOnce(reason) {
  if (incurable.has(reason) || !isDue(`reloaded for ${reason}`, BETWEEN_RELOADS_MS)) {
    incurable.add(reason);
    return false;
  }
  location.reload();
  return true;
}
