/** Dragging a card onto its partner. */

import { currentView } from "../host/state.js";
import { faceOf, travel } from "./animate.js";
import { cardIn, nodeOf } from "./board.js";
import { click, drop, partnersOf, takesMoves } from "./gestures.js";

/** @import { Target } from "./gestures.js" */

const DRAG_AFTER_PX = 6;
const LONG_PRESS_MS = 500;
// A press that strays less than this was meant as a click.
const SLIP_PX = 22;
// A partner that is this much under the dragged card counts, wherever the pointer is.
const ENOUGH_OVERLAP = 0.4;

/**
 * Follows one press on a holder.
 *
 * @param {PointerEvent} press
 * @param {HTMLElement} holder
 * @param {Target} target
 * @param {() => void} onDragged Called when the press turns out not to be the browser's click.
 */
export function followPress(press, holder, target, onDragged) {
  const card = cardIn(holder);
  const node = card && nodeOf(card);
  if (!node) return;
  const { board } = currentView();
  const isFree = !holder.classList.contains("covered") || partnersOf(board, card).length > 0;
  if (!isFree || !takesMoves(board)) return;

  const face = faceOf(node);
  const following = new AbortController();
  let farthest = 0;
  // Pointer events carry no count of quick clicks; the mouse event that follows the press does.
  let detail = 1;
  const countClicks = (/** @type {MouseEvent} */ event) => {
    detail = event.detail;
  };
  document.addEventListener("mousedown", countClicks, { signal: following.signal });

  const putBack = () => {
    holder.classList.remove("dragging");
    if (face.style.translate) travel(node, face.getBoundingClientRect());
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    farthest = Math.max(farthest, Math.hypot(x, y));
    if (event.type !== "pointermove") following.abort();
    if (farthest < DRAG_AFTER_PX) return;
    if (event.type === "pointercancel" || node.parentElement !== holder) putBack();
    else if (event.type === "pointermove") {
      holder.classList.add("dragging");
      face.style.translate = `${x}px ${y}px`;
    } else if (farthest < SLIP_PX) {
      putBack();
      onDragged();
      if (!isLongPress(press, event)) click(target, detail);
    } else {
      onDragged();
      drop(card, cardUnder(event, card, face), putBack);
    }
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    document.addEventListener(type, follow, { signal: following.signal });
  }
}

/**
 * @param {PointerEvent} press
 * @param {Event} release
 */
export function isLongPress(press, release) {
  return press.pointerType === "touch" && release.timeStamp - press.timeStamp >= LONG_PRESS_MS;
}

/**
 * @param {PointerEvent} release
 * @param {string} dragged
 * @param {HTMLElement} face
 */
function cardUnder(release, dragged, face) {
  const pointed = document
    .elementsFromPoint(release.clientX, release.clientY)
    .map((element) => element.matches("button.holder") && cardIn(element))
    .find((card) => card);
  if (pointed === dragged) return undefined;
  const partners = partnersOf(currentView().board, dragged);
  if (pointed && partners.includes(pointed)) return pointed;
  const held = face.getBoundingClientRect();
  const beneath = partners.find((card) => {
    const box = nodeOf(card)?.getBoundingClientRect();
    if (!box) return false;
    const across = Math.min(held.right, box.right) - Math.max(held.left, box.left);
    const down = Math.min(held.bottom, box.bottom) - Math.max(held.top, box.top);
    return across > 0 && across * down > ENOUGH_OVERLAP * box.width * box.height;
  });
  return beneath ?? (pointed || undefined);
}
