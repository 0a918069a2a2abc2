/** Turns mouse and touch events into gestures. */

import { dialogIsOpen, menuIsOpen } from "../dialogs/dialogs.js";
import { targetOf } from "../dom.js";
import { cardIn } from "./board.js";
import { followPress } from "./drag.js";
import { click, drawOrRedeal } from "./gestures.js";
import { hasStrayed, isByFinger, pressIsIgnored, tapCount, wasTap } from "./presses.js";

/** @type {HTMLElement | null} */
let pressedHolder = null;
/** @type {PointerEvent | undefined} */
let pressed;
let pressIsDealtWith = false;
let mouseClicks = 1;

/**
 * @param {HTMLElement} holder
 * @param {Event} [event]
 */
function targetAt(holder, event) {
  const { slot } = holder.dataset;
  return { slot, card: slot ? event && targetOf(event, ".beneath")?.dataset.card : cardIn(holder) };
}

/** @param {PointerEvent} event */
function press(event) {
  if (!event.isPrimary) return;
  // A press outside the open menu only closes it.
  pressIsDealtWith = menuIsOpen();
  pressedHolder = event.button === 0 && !menuIsOpen() ? targetOf(event, "button.holder") : null;
  pressed = event;
  if (pressedHolder && !targetOf(event, ".beneath"))
    followPress(event, pressedHolder, () => (pressedHolder = null));
  pressIsDealtWith ||= pressedHolder !== null;
}

/**
 * Cards are picked on release, not by the browser's click. It sends none if the card leaves its
 * pile during the press, after a slow touch, or for a tap soon after a flick.
 *
 * @param {PointerEvent} event
 */
function release(event) {
  if (!event.isPrimary || !pressedHolder || pressIsIgnored()) return;
  const holder = pressedHolder;
  pressedHolder = null;
  if (isByFinger() && wasTap(event)) click(targetAt(holder, pressed), tapCount());
  else if (!isByFinger() && (targetOf(event, ".holder") === holder || !hasStrayed(event)))
    click(targetAt(holder, pressed), mouseClicks);
}

export function listenToPointer() {
  document.addEventListener("pointerdown", press);
  // Only the mouse event that follows a press carries the count of quick clicks.
  document.addEventListener("mousedown", (event) => (mouseClicks = event.detail));
  // On the window, so that a drag has heard of it first.
  addEventListener("pointerup", release);
  // Otherwise a drag that ends in motion is a fling, and the next tap only stops that.
  document.addEventListener("touchmove", (event) => pressedHolder && event.preventDefault(), {
    passive: false,
  });

  document.addEventListener("click", (event) => {
    if (event.detail > 0) {
      // Otherwise a stray Space would press New Game a second time.
      if (!dialogIsOpen()) targetOf(event, ".panel button, #draw, #sounds")?.blur();
      if (pressIsDealtWith) return;
    }
    const holder = targetOf(event, ".holder");
    if (holder) click(targetAt(holder), event.detail);
    else if (!targetOf(event, "button, a, input, dialog, #review, #result"))
      click({}, event.detail);
  });

  document.addEventListener("contextmenu", (event) => {
    if (dialogIsOpen()) return;
    event.preventDefault();
    // Android sends this for a long press, which must not draw.
    if (!isByFinger()) drawOrRedeal();
  });
}
