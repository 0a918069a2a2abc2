/** Keyboard shortcuts. */

import { hint } from "../coach/hints.js";
import { closeReview, openReview, stepBy } from "../coach/review.js";
import { dialogIsOpen, menuIsOpen, openDialog } from "../dialogs/dialogs.js";
import { byId, focusedIndex } from "../dom.js";
import { enqueue } from "../host/queue.js";
import { isReviewing } from "../host/state.js";
import { narrateAvailable } from "../text/narration.js";
import { focusAnyCard, focusPlayable } from "./focus.js";
import { click, drawOrRedeal } from "./gestures.js";
import { newGame, redo, undo } from "./panel.js";
import { isSecondKey } from "./presses.js";
import { fanWaste } from "./waste-fan.js";

/** @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = {
  d: drawOrRedeal,
  u: undo,
  y: redo,
  n: () => isSecondKey() || newGame(),
  h: hint,
  w: fanWaste,
  a: () => enqueue(narrateAvailable),
  escape: () => click({}, 0),
  arrowleft: () => focusPlayable(-1),
  arrowright: () => focusPlayable(1),
  arrowup: () => focusAnyCard("down", -1),
  arrowdown: () => focusAnyCard("down", 1),
  "shift+arrowleft": () => focusAnyCard("across", -1),
  "shift+arrowright": () => focusAnyCard("across", 1),
  r: () => openReview(),
  "?": () => openDialog("help-dialog"),
  "ctrl+z": undo,
  "ctrl+y": redo,
  "ctrl+shift+z": redo,
};

/** @type {typeof SHORTCUTS} */
const REVIEW_SHORTCUTS = {
  arrowleft: () => stepBy(-1),
  arrowright: () => stepBy(1),
  escape: closeReview,
  a: narrateAvailable,
  w: fanWaste,
  "?": SHORTCUTS["?"],
};

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const withControl = ctrlKey || metaKey;
  // Shift is already part of a character such as "?".
  const withShift = shiftKey && (withControl || key.length > 1);
  return `${withControl ? "ctrl+" : ""}${withShift ? "shift+" : ""}${key.toLowerCase()}`;
}

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    // Keys still reach the document behind a modal dialog.
    if (dialogIsOpen() || event.altKey) return;
    const name = nameOf(event);
    if (menuIsOpen()) {
      if (name === "w" && !event.repeat) byId("waste-fan").hidePopover();
      if (name === "arrowdown" || name === "arrowup") stepThroughMenu(name === "arrowup" ? -1 : 1);
      return;
    }
    const action = (isReviewing() ? REVIEW_SHORTCUTS : SHORTCUTS)[name];
    if (!action) return;
    event.preventDefault();
    // A key held down may walk about, but must not run off the stock or go on dealing.
    if (!event.repeat || action === undo || action === redo || name.includes("arrow")) action();
  });
}

/** @param {number} direction */
function stepThroughMenu(direction) {
  const items = [...byId("more-menu").querySelectorAll("button")].filter(
    (each) => each.offsetWidth,
  );
  const index = focusedIndex(items);
  items.at((index < 0 ? Math.min(direction, 0) : index + direction) % items.length)?.focus();
}
