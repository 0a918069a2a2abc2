/**
 * One rule for every button, dialog, panel and offer: the second half of a double press does
 * nothing. What lies under it may have only just appeared, and a button pressed twice by a slip
 * should act once. `mayFollow` has the exceptions.
 */

/**
 * What was pressed. Null stands for the bare table.
 *
 * @typedef {object} Control
 * @property {number} id The same for as long as its element lasts.
 * @property {boolean} [isHolder] A place in the pyramid, or a pile.
 * @property {boolean} [isByStock] A pile, or Draw.
 * @property {boolean} [repeats] It takes every press.
 * @property {boolean} [isStanding] It stands beside its neighbours all along.
 * @property {boolean} [sharesPlace] Another may take its place.
 * @property {boolean} [isInMenu]
 * @property {boolean} [isTextBox]
 * @property {string} [slot] The pile's name.
 * @property {string} [card]
 * @property {boolean} [isBeneath] Whether that card lies under others of its pile.
 *
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { control: Control | null, at: number, count: number, key?: string, hadSurprise: boolean }} Last
 */

// A mouse's double-click is the system's to judge. For fingers and keys it falls to us.
export const DOUBLE_MS = 400;
const DOUBLE_PX = 30;
// It takes longer to see that something has come up unasked, and to hold back.
const SURPRISE_MS = 1000;

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * Tells whether a second half may act on `control`. From card to card the rules of play decide.
 *
 * @param {Control | null} control
 * @param {Control | null} first
 */
export function mayFollow(control, first) {
  if ([control, first].every((each) => !each || each.isHolder)) return true;
  if (!control || !first) return false;
  if (control.isByStock && first.isByStock) return true;
  if (control.id === first.id) return Boolean(control.repeats);
  return (
    Boolean(control.isStanding && first.isStanding) && !(control.sharesPlace && first.sharesPlace)
  );
}

/** @type {(press: Point & { at: number }, last: Last, within: number) => boolean} */
const follows = (press, last, within) =>
  !last.key && distance(press, last) < DOUBLE_PX && press.at - last.at < within;

/** @type {(press: Point & { at: number }, last: Last) => boolean} */
export const isSecondTap = (press, last) => follows(press, last, DOUBLE_MS);

/**
 * Tells whether a slow second press has hit a card that lay under a button.
 *
 * @param {Point & { at: number, control: Control | null }} press
 * @param {Last} last
 */
export const fallsThrough = (press, last) =>
  Boolean(press.control?.isHolder) &&
  follows(press, last, SURPRISE_MS) &&
  !mayFollow(press.control, last.control);

/**
 * Tells whether a press was meant for what lay there before something came up unasked.
 *
 * @param {Point & { at: number, control: Control | null }} press
 * @param {Last} last
 */
export const isCaughtOut = (press, last) =>
  !last.hadSurprise &&
  follows(press, last, SURPRISE_MS) &&
  press.control?.id !== last.control?.id &&
  !mayFollow(press.control, last.control);
