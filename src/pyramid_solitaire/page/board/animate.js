/** Motion. It only ever decorates a table that is already in its final state. */

import { t } from "../text/translate.js";
import { byId, html } from "../ui/dom.js";

const TRAVEL = { duration: 150, easing: "cubic-bezier(0.25, 0.6, 0.35, 1)" };
const DEAL = { id: "deal", duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const BONUS_MS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} card */
export const faceOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/**
 * Brings a card's face to rest, starting from the rectangle `from`.
 *
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {number} [dealtAfter] For a deal: the card waits this long, and clears no other card.
 */
export function travel(card, from, dealtAfter) {
  const face = faceOf(card);
  for (const earlier of face.getAnimations()) earlier.cancel();
  face.style.translate = "";
  if (reducedMotion.matches) return;
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = { transform: `translate(${x}px, ${y}px)`, offset: 0 };
  if (dealtAfter !== undefined) {
    const spun = { ...start, transform: `${start.transform} rotate(-70deg)`, opacity: 0 };
    const timing = { ...DEAL, delay: dealtAfter, fill: /** @type {const} */ ("backwards") };
    face.animate([spun, { opacity: 1, offset: 0.2 }, { opacity: 1 }], timing);
    return;
  }
  const holder = card.parentElement;
  holder?.classList.add("airborne");
  const flight = face.animate([start], TRAVEL);
  const land = () => {
    if (!holder?.getAnimations({ subtree: true }).some((other) => !("animationName" in other))) {
      holder?.classList.remove("airborne");
    }
  };
  flight.finished.then(land, land);
}

export function cutDealsShort() {
  const finish = () => {
    for (const motion of document.getAnimations()) if (motion.id === DEAL.id) motion.finish();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, finish, { capture: true });
}

/** @param {import("../host/protocol.js").RowBonus[]} bonuses Each shows where its row was. */
export function showBonuses(bonuses) {
  for (const { row, points } of bonuses) {
    const text = t("Row cleared +{points}", { points });
    const label = html("span", { class: "bonus", "aria-hidden": "true" }, text);
    label.style.setProperty("--row", `${row}`);
    byId("pyramid").append(label);
    setTimeout(() => label.remove(), BONUS_MS);
  }
}

/**
 * Keeps a card that has left the view on show until whatever hides it has landed.
 *
 * @param {HTMLElement} card
 */
export function retire(card) {
  for (const name of card.getAttributeNames()) card.removeAttribute(name);
  card.className = "card ghost";
  if (reducedMotion.matches) card.remove();
  else setTimeout(() => card.remove(), TRAVEL.duration);
}
