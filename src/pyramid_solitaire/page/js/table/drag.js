/** Dragging a card onto its partner. */

import { currentView } from "../host/state.js";
import { faceOf, travel } from "./animate.js";
import { cardIn, nodeOf } from "./board.js";
import { drop, partnersOf, takesMoves } from "./gestures.js";
import { hasStrayed } from "./presses.js";

const DRAG_AFTER_PX = 6;
// A partner that is this much under the dragged card counts, wherever the pointer is.
const ENOUGH_OVERLAP = 0.4;

/**
 * Follows one press on a holder.
 *
 * @param {PointerEvent} press
 * @param {HTMLElement} holder
 * @param {() => void} onDragged Called when the press ends as a drag, and so is no click.
 */
export function followPress(press, holder, onDragged) {
  const card = cardIn(holder);
  const node = card && nodeOf(card);
  if (!node) return;
  const { board } = currentView();
  const isFree = !holder.classList.contains("covered") || partnersOf(board, card).length > 0;
  if (!isFree || !takesMoves(board)) return;

  const face = faceOf(node);
  const following = new AbortController();
  let isLifted = false;
  let isDrag = false;

  const putBack = () => {
    holder.classList.remove("dragging");
    if (face.style.translate) travel(node, face.getBoundingClientRect());
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    isLifted ||= Math.hypot(x, y) >= DRAG_AFTER_PX;
    isDrag ||= hasStrayed(event);
    if (event.type !== "pointermove") following.abort();
    if (!isLifted) return;
    if (isDrag && event.type !== "pointermove") onDragged();
    if (event.type === "pointercancel" || node.parentElement !== holder) putBack();
    else if (event.type === "pointermove") {
      holder.classList.add("dragging");
      face.style.translate = `${x}px ${y}px`;
    } else if (isDrag) drop(card, cardUnder(event, card, face), putBack);
    else putBack();
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    document.addEventListener(type, follow, { signal: following.signal });
  }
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
