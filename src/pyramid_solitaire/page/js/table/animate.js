/** Motion. It only ever decorates a table that is already in its final state. */

import { svg } from "../dom.js";

const TRAVEL = { duration: 150, easing: "cubic-bezier(0.25, 0.6, 0.35, 1)" };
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
    face.animate([{ ...start, opacity: 0 }], { ...TRAVEL, delay: dealtAfter, fill: "backwards" });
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

/**
 * A short fountain of suits.
 *
 * @param {HTMLElement} origin
 */
export function celebrate(origin) {
  if (reducedMotion.matches) return;
  for (let index = 0; index < 44; index++) {
    const href = `#suit-${"cdhs"[index % 4]}`;
    const look = { class: "spark", viewBox: "-12 -12 24 24", "aria-hidden": "true" };
    const spark = svg("svg", look, svg("use", { href }));
    const [angle, reach] = [Math.random() * 2 * Math.PI, 18 + Math.random() * 28];
    const end = `${Math.cos(angle) * reach}vmin ${Math.sin(angle) * reach}vmin`;
    origin.append(spark);
    spark.animate(
      [
        { opacity: 1, translate: "0 0" },
        { opacity: 1, offset: 0.7 },
        { opacity: 0, translate: end, rotate: `${angle}rad` },
      ],
      { duration: 1300, delay: index * 12, easing: "ease-out" },
    ).onfinish = () => spark.remove();
  }
}
