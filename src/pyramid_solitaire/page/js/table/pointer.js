/** Turns mouse and touch events into gestures. */

import { dialogIsOpen, menuIsOpen } from "../dialogs/dialogs.js";
import { targetOf } from "../dom.js";
import { cardIn } from "./board.js";
import { followPress, isLongPress } from "./drag.js";
import { click, drawOrRedeal } from "./gestures.js";

/** @type {PointerEvent | undefined} */
let lastPress;
/** @type {HTMLElement | null} */
let pressedHolder = null;
let pressIsDealtWith = false;
let pressMovedBy = 0;

/** @param {HTMLElement} holder */
function targetAt(holder) {
  return holder.dataset.slot ? { slot: holder.dataset.slot } : { card: cardIn(holder) };
}

const lastPressWasFinger = () => lastPress?.pointerType === "touch";

export function listenToPointer() {
  document.addEventListener("pointerdown", (event) => {
    pressMovedBy = Math.hypot(event.x - (lastPress?.x ?? 0), event.y - (lastPress?.y ?? 0));
    lastPress = event;
    // A press outside the open menu only closes it.
    pressIsDealtWith = menuIsOpen();
    pressedHolder = event.button === 0 ? targetOf(event, "button.holder") : null;
    if (pressIsDealtWith || !pressedHolder || !event.isPrimary) return;
    followPress(event, pressedHolder, targetAt(pressedHolder), () => {
      pressIsDealtWith = true;
    });
  });

  // The browser sends no click if the pressed card leaves its pile before the release.
  document.addEventListener("mouseup", (event) => {
    const holder = targetOf(event, "button.holder");
    if (pressIsDealtWith || !lastPress || !holder || event.button !== 0) return;
    if (holder !== pressedHolder && !lastPressWasFinger()) return;
    pressIsDealtWith = true;
    // Phones count any two quick taps as a double, even on different cards.
    const isNewTap = lastPressWasFinger() && pressMovedBy > holder.offsetWidth / 2;
    if (isLongPress(lastPress, event)) return;
    click(targetAt(holder), isNewTap ? 1 : event.detail, lastPressWasFinger());
  });

  document.addEventListener("click", (event) => {
    if (event.detail > 0) {
      // Otherwise a stray Space would press New Game a second time.
      if (!dialogIsOpen()) targetOf(event, ".panel button")?.blur();
      if (pressIsDealtWith) return;
    }
    const holder = targetOf(event, ".holder");
    if (holder) click(targetAt(holder), event.detail);
    else if (!targetOf(event, "button, a, input, dialog, #review")) click({}, event.detail);
  });

  document.addEventListener("contextmenu", (event) => {
    if (dialogIsOpen()) return;
    event.preventDefault();
    // Android sends this for a long press, which must make no move.
    if (!lastPressWasFinger()) drawOrRedeal();
  });
}
