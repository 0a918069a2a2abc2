/** Tells the store of every pointer and key, and holds back the browser's part in those ignored. */

import { dispatch, state } from "../store.js";
import { shortcutName } from "../text/keys.js";
import { perform } from "../ui/actions.js";
import { targetOf } from "../ui/dom.js";
import { shortcutFor } from "../ui/shortcuts.js";
import { keyScopes, mousePress, pressBehind, rightClickDraws } from "./state.js";

const CONTROLS = "button, a, label, input, select, summary, textarea, [data-repeats]";
const SCREENS = "dialog, #review, #result, [popover]";
const TEXT_BOXES = "input:not([type=checkbox], [type=radio]), textarea";
const BUTTONS = "button:not(.holder), label, summary";
const FIELDS = `select, ${TEXT_BOXES}`;
const EARLY = { capture: true };

/** @type {WeakMap<Element, number>} */
const ids = new WeakMap();

/**
 * @param {EventTarget | null} target
 * @returns {import("./doubles.js").Control | null}
 */
function describe(target) {
  if (!(target instanceof Element)) return null;
  const found = target.closest(CONTROLS) ?? target.closest(SCREENS);
  const control = (found instanceof HTMLLabelElement && found.control) || found;
  if (!control) return null;
  if (!ids.has(control)) ids.set(control, Math.random());
  const isHolder = control.matches(".holder");
  const beneath = target.closest(".beneath");
  const card = beneath ?? control.querySelector(".holder > [data-card]:not(.beneath)");
  return {
    id: /** @type {number} */ (ids.get(control)),
    isHolder,
    isByStock: control.matches(".slot, #draw"),
    repeats: control.matches(`[data-repeats], ${FIELDS}`),
    isStanding: control.matches("button[data-standing], [data-standing] > button"),
    sharesPlace: control.matches("[data-shares-place]"),
    isInMenu: control.closest("[popover]") !== null,
    isTextBox: control.matches(TEXT_BOXES),
    slot: control.getAttribute("data-slot") ?? undefined,
    card: (isHolder && card?.getAttribute("data-card")) || undefined,
    isBeneath: beneath !== null,
  };
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
const pointerOf = ({ pointerId: id, x, y, timeStamp: at }) => ({ id, x, y, at });

/** @param {PointerEvent} event */
function hearPress(event) {
  dispatch("pointerPressed", {
    ...pointerOf(event),
    control: describe(event.target),
    isFinger: event.pointerType === "touch",
    isPen: event.pointerType === "pen",
    isMain: event.button === 0,
    isFirst: event.isPrimary,
  });
}

/** @param {MouseEvent} event */
function hearMouseDown(event) {
  // For a finger it comes only after the press has ended.
  if (mousePress(state)) dispatch("clicksCounted", { count: event.detail });
  const press = mousePress(state) ?? pressBehind(state, event.timeStamp);
  if (press?.isIgnored) swallow(event);
}

/** @param {MouseEvent} event */
function hearContextMenu(event) {
  if (state.dialog) return;
  event.preventDefault();
  const draws = rightClickDraws(state) && state.wait !== "slow";
  dispatch("rightClicked");
  if (draws) perform("draw");
}

/** Does what the browser would have done for a tap. @param {HTMLElement} control */
function tap(control) {
  if (control.matches(FIELDS)) control.focus();
  if (control instanceof HTMLSelectElement) control.showPicker?.();
  else control.click();
}

function listenToPointers() {
  /** Controls whose taps the browser sends no click for. @type {HTMLElement[]} */
  const missed = [];
  /** @param {PointerEvent} event */
  const hearRelease = (event) => {
    const earlier = state.ended;
    const under = describe(document.elementFromPoint(event.x, event.y));
    dispatch("pointerReleased", { ...pointerOf(event), under });
    // A long press by itself on a text box is the browser's, for selecting and pasting.
    const control = targetOf(event, state.ended?.isCrowded ? `${BUTTONS}, ${FIELDS}` : BUTTONS);
    const isMissed = state.ended !== earlier && state.ended?.outcome === "missed tap";
    if (control && isMissed) missed.push(control);
  };
  addEventListener("pointerdown", hearPress, EARLY);
  addEventListener("mousedown", hearMouseDown, EARLY);
  addEventListener("pointermove", (event) => dispatch("pointerMoved", pointerOf(event)), EARLY);
  addEventListener("pointerup", hearRelease, EARLY);
  addEventListener("pointercancel", ({ pointerId: id }) => dispatch("pointerLost", { id }), EARLY);
  addEventListener("contextmenu", hearContextMenu);
  addEventListener("blur", () => dispatch("windowLeft"));
  addEventListener("touchend", (event) => {
    if (missed.length && event.cancelable) event.preventDefault();
    for (const control of missed.splice(0)) tap(control);
  });
  // Otherwise a drag that ends in motion is a fling, and the next tap only stops that.
  addEventListener(
    "touchmove",
    (event) => targetOf(event, "button.holder") && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  addEventListener(
    "click",
    (event) => event.detail > 0 && pressBehind(state, event.timeStamp)?.isIgnored && swallow(event),
    EARLY,
  );
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const { key: name, timeStamp: at, repeat: isHeld } = event;
  const earlier = state.lastPress;
  dispatch("keyPressed", { name, at, isHeld, control: describe(event.target) });
  if (state.lastPress === earlier) swallow(event);
}

/** @param {KeyboardEvent} event */
function runShortcut(event) {
  // A browser that fills in a form sends a "keydown" with no key.
  const shortcut = event.key && !event.altKey && shortcutFor(keyScopes(state), shortcutName(event));
  if (!shortcut) return;
  event.preventDefault();
  const isExtra = event.repeat || (shortcut.pace === "once" && state.key.isSecond);
  if (!isExtra || shortcut.pace === "while held") shortcut.action();
}

export function setUp() {
  listenToPointers();
  addEventListener("keydown", hearKey, EARLY);
  // Space presses a button when it is let go.
  addEventListener(
    "keyup",
    (event) => state.key.isIgnored && event.key === state.key.name && swallow(event),
    EARLY,
  );
  document.addEventListener("keydown", runShortcut);
}
