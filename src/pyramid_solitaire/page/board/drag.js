/** Cards that follow a pointer, and what lies under one when it is dropped. */

import { currentView } from "../host/views.js";
import { all } from "../ui/dom.js";
import { faceOf, travel } from "./animate.js";
import { cardIn, nodeOf } from "./cards.js";
import { partnersOf } from "./gestures.js";

// A partner that is this much under the dragged card counts, wherever the pointer is.
const ENOUGH_OVERLAP = 0.4;

/** @type {(now: import("../store.js").State, before: typeof now) => void} */
export function drawLifted({ lifted }, before) {
  const holders = Object.keys(lifted).map((card) => nodeOf(card)?.parentElement);
  for (const holder of all(".dragging"))
    holder.classList.toggle("dragging", holders.includes(holder));
  for (const card of Object.keys({ ...before.lifted, ...lifted })) {
    const node = nodeOf(card);
    if (!node || lifted[card] === before.lifted[card]) continue;
    const face = faceOf(node);
    if (lifted[card]) {
      node.parentElement?.classList.add("dragging");
      face.style.translate = `${lifted[card].x}px ${lifted[card].y}px`;
    } else if (face.style.translate) travel(node, face.getBoundingClientRect());
  }
}

/**
 * @param {{ x: number, y: number }} release
 * @param {string} dragged
 */
export function cardUnder({ x, y }, dragged) {
  const pointed = document
    .elementsFromPoint(x, y)
    .map((element) => element.matches("button.holder") && cardIn(element))
    .find((card) => card);
  const node = nodeOf(dragged);
  if (pointed === dragged || !node) return undefined;
  const partners = partnersOf(currentView().board, dragged);
  if (pointed && partners.includes(pointed)) return pointed;
  const held = faceOf(node).getBoundingClientRect();
  const beneath = partners.find((card) => {
    const box = nodeOf(card)?.getBoundingClientRect();
    if (!box) return false;
    const across = Math.min(held.right, box.right) - Math.max(held.left, box.left);
    const down = Math.min(held.bottom, box.bottom) - Math.max(held.top, box.top);
    return across > 0 && across * down > ENOUGH_OVERLAP * box.width * box.height;
  });
  return beneath ?? (pointed || undefined);
}
