/** The game's clock. The page keeps it, because only the page knows when it is hidden. */

import { byId } from "../dom.js";
import { duration } from "../text/words.js";

let banked = 0;
let wanted = false;
/** @type {number | null} */
let runningSince = null;

export function elapsed() {
  return Math.round(banked + (runningSince === null ? 0 : performance.now() - runningSince));
}

/**
 * @param {number} milliseconds
 * @param {boolean} [runs]
 */
export function setClock(milliseconds, runs = wanted) {
  banked = milliseconds;
  wanted = runs;
  runningSince = runs && !document.hidden ? performance.now() : null;
  showTime(banked);
}

/** @param {number} milliseconds */
export function showTime(milliseconds) {
  const [time, text] = [byId("time"), duration(milliseconds)];
  if (time.textContent !== text) time.textContent = text;
}

export function startClock() {
  document.addEventListener("visibilitychange", () => setClock(elapsed()));
  setInterval(() => runningSince === null || showTime(elapsed()), 200);
}
