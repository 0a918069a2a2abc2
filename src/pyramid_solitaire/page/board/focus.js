/** Where the keyboard's focus is on the table, and how the arrow keys move it. */

import { byId, focusedIndex, isOnScreen } from "../ui/dom.js";

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {string} [which] */
function places(which = "") {
  const found = byId("pyramid").querySelectorAll(`.holder:not([hidden])${which}`);
  return /** @type {HTMLElement[]} */ ([...found]);
}

const playablePlaces = () => places('[tabindex="0"]');

function playablePiles() {
  const found = document.querySelectorAll(
    ':not([hidden]) > #stock, #dealt .slot:not([data-count="0"])',
  );
  return /** @type {HTMLElement[]} */ ([...found]);
}

/**
 * @param {HTMLElement[]} holders
 * @param {{ x: number, y: number }} point
 * @returns {HTMLElement | undefined}
 */
function nearest(holders, { x, y }) {
  const distance = (/** @type {HTMLElement} */ holder) => {
    const centre = centreOf(holder);
    return Math.round(Math.hypot(centre.x - x, centre.y - y));
  };
  return holders.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Steps round the cards that can be played: the stock, the piles, then the pyramid.
 *
 * @param {1 | -1} direction
 */
export function focusPlayable(direction) {
  const leftToRight = playablePlaces().sort((a, b) => centreOf(a).x - centreOf(b).x);
  const ring = [...playablePiles(), ...leftToRight];
  const current = document.activeElement;
  const index = focusedIndex(ring);
  if (index >= 0) ring[(index + direction + ring.length) % ring.length].focus();
  else ((current?.matches(".holder") && nearest(ring, centreOf(current))) || ring[0])?.focus();
}

/**
 * Steps through every pyramid card, covered or not: along a row, or to the next row.
 *
 * @param {"across" | "down"} axis
 * @param {1 | -1} direction
 */
export function focusAnyCard(axis, direction) {
  const all = places();
  const index = focusedIndex(all);
  if (index < 0) (all.at(direction > 0 ? 0 : -1) ?? playablePiles()[0])?.focus();
  else if (axis === "across") all[index + direction]?.focus();
  else {
    const from = centreOf(all[index]);
    const beyond = all.filter((holder) => (centreOf(holder).y - from.y) * direction > 1);
    nearest(beyond, from)?.focus();
  }
}

/** Notes where the focus is. What it returns hands that to the nearest card, if its place has gone. */
export function noteFocus() {
  const before = document.activeElement;
  if (!(before instanceof HTMLElement && before.matches("#table :focus-visible"))) return undefined;
  const point = before.matches(".holder") && centreOf(before);
  return () => {
    const isElsewhere =
      document.activeElement !== before && document.activeElement !== document.body;
    if (isOnScreen(before) || (isElsewhere && isOnScreen(document.activeElement ?? before))) return;
    (
      (point && nearest(playablePlaces(), point)) ||
      playablePiles()[0] ||
      playablePlaces()[0] ||
      byId("undo")
    ).focus();
  };
}
