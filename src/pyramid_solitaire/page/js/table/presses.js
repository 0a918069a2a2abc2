/**
 * One rule for every button, dialog, panel and offer: the second half of a double press does
 * nothing. What lies under it may have only just appeared, and a button pressed twice by a slip
 * should act once. `mayFollow` has the exceptions. A control marked `data-repeats` takes every
 * press, and from card to card the rules of play decide (see `gestures.js`).
 */

import { targetOf } from "../dom.js";

// A mouse's double-click is the system's to judge. For fingers and keys it falls to us.
const DOUBLE_MS = 400;
const DOUBLE_PX = 30;
// Browsers send no click for a touch that lasts longer than this, or slides further.
const SLOW_TAP_MS = 350;
const LOOSE_TAP_PX = 10;
const HOLD_MS = 1000;
// A press that strays less than this was meant to stay where it was.
const SLIP_PX = 22;

const CONTROLS = "button, a, label, input, select, summary, textarea";
const REPEATING = "[data-repeats], input:not([type=checkbox], [type=radio]), select, textarea";
// These stand side by side all along, so from one to another nothing has just appeared.
const STANDING = ".panel > button, #draw, .stepper > button, #keypad > button, button.tile";
const PRESSING_KEYS = ["Enter", " ", "Escape"];

/** @typedef {{ control: Element | null, at: number, x: number, y: number, key?: string }} Press */

/** The last press that counted. `at` is when it ended. @type {Press} */
let last = { control: null, at: -Infinity, x: 0, y: 0 };
/** @type {PointerEvent | undefined} */
let down;
let quickTaps = 0;
let isIgnored = false;
let ignoredKey = "";
let quickKey = false;

/** How many quick taps on one spot the latest touch makes: a finger's `event.detail`. */
export const tapCount = () => quickTaps;

export const isByFinger = () => down?.pointerType === "touch";

/** Whether the press under way is to do nothing. */
export const pressIsIgnored = () => isIgnored;

/** @param {PointerEvent} event */
export const hasStrayed = ({ x, y }) => !down || Math.hypot(x - down.x, y - down.y) >= SLIP_PX;

/**
 * Whether a touch that has just ended was a tap, however slow, rather than a hold or a swipe.
 *
 * @param {PointerEvent} release
 */
export function wasTap(release) {
  return !!down && !hasStrayed(release) && release.timeStamp - down.timeStamp < HOLD_MS;
}

/**
 * Whether a second half may act on `control`.
 *
 * @param {Element | null} control
 */
function mayFollow(control) {
  const both = (/** @type {string} */ kind) =>
    [control, last.control].every((each) => each?.matches(kind));
  if ([control, last.control].every((each) => !each || each.matches(".holder"))) return true;
  if ([control, last.control].every((each) => each?.matches(".slot, #draw"))) return true;
  if (control === last.control) return both(REPEATING);
  // Some keys share a place, and one that has just taken over has only just appeared.
  return both(STANDING) && !last.control?.matches("[hidden]");
}

/** @param {Event} event */
function controlOf(event) {
  const control =
    targetOf(event, CONTROLS) ?? targetOf(event, "dialog, #review, #result, [popover]");
  return (control instanceof HTMLLabelElement && control.control) || control;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointers() {
  const early = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      if (!event.isPrimary) return;
      down = event;
      const isNear = Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_PX;
      const isQuick = isByFinger() && !last.key && isNear && event.timeStamp - last.at < DOUBLE_MS;
      quickTaps = isQuick ? quickTaps + 1 : 1;
      isIgnored = isQuick && !mayFollow(controlOf(event));
    },
    early,
  );
  addEventListener(
    "mousedown",
    (event) => {
      if (!isByFinger())
        isIgnored = event.button === 0 && event.detail > 1 && !mayFollow(controlOf(event));
      if (isIgnored) swallow(event);
    },
    early,
  );
  addEventListener(
    "pointerup",
    (event) => {
      if (isIgnored || !down || !event.isPrimary) return;
      const at = isByFinger() && !wasTap(event) ? -Infinity : event.timeStamp;
      last = { control: controlOf(down), at, x: event.x, y: event.y };
    },
    early,
  );
  // On a Mac, Ctrl-click is a right-click, and some browsers send a click for it as well.
  addEventListener("contextmenu", () => (isIgnored ||= !isByFinger()), early);
  addEventListener("click", (event) => isIgnored && event.detail > 0 && swallow(event), early);
  // A slow or loose tap on a button is still a tap.
  addEventListener("touchend", (event) => {
    if (!down || last.at < down.timeStamp) return;
    const slid = Math.hypot(last.x - down.x, last.y - down.y);
    const isMissed = last.at - down.timeStamp >= SLOW_TAP_MS || slid > LOOSE_TAP_PX;
    const control = targetOf(event, "button:not(.holder), label, summary");
    if (!(isMissed && control)) return;
    if (event.cancelable) event.preventDefault();
    control.click();
  });
}

function guardKeys() {
  addEventListener(
    "keydown",
    (event) => {
      const { key, timeStamp: at } = event;
      const control = controlOf(event);
      const isSecond = key === last.key && at - last.at < DOUBLE_MS;
      const isTyping = control?.matches("input:not([type=checkbox]), textarea") && key !== "Escape";
      const isPress = PRESSING_KEYS.includes(key) && !(isTyping && control === last.control);
      if (isPress && (event.repeat || (isSecond && !mayFollow(control)))) {
        // A held key has already pressed, and a held Space has yet to be let go.
        ignoredKey = event.repeat ? ignoredKey : key;
        swallow(event);
        return;
      }
      [ignoredKey, quickKey] = ["", isSecond];
      last = { control, at, x: 0, y: 0, key };
    },
    { capture: true },
  );
  // Space presses a button when it is let go.
  addEventListener("keyup", (event) => event.key === ignoredKey && swallow(event), {
    capture: true,
  });
}

/** Whether the key going down is the second half of a double press. */
export const isSecondKey = () => quickKey;

export function guardPresses() {
  guardPointers();
  guardKeys();
}
