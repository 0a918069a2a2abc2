/** The message line, and the offers beside it. Offers never block play. */

import { button, byId, html, isSecondHalf } from "../dom.js";
import { CARD_NAME, spoken } from "./words.js";

/**
 * Text with each card marked up so that a screen reader says its name.
 *
 * @param {string} text
 */
export function withSpokenCards(text) {
  return text
    .split(CARD_NAME)
    .map((part, index) =>
      index % 2 ? html("span", { role: "img", "aria-label": spoken(part) }, part) : part,
    );
}

/** @param {string} text */
export function say(text) {
  const message = byId("message");
  message.classList.remove("trouble");
  message.replaceChildren(...withSpokenCards(text));
}

/** @param {string} text */
export const isSaid = (text) => byId("message").textContent === text;

/** @param {string} text */
export function complain(text) {
  say(text);
  byId("message").classList.add("trouble");
}

/**
 * For a screen reader alone: what sighted players see happen.
 *
 * @param {string} text
 */
export function narrate(text) {
  byId("narration").replaceChildren(html("span", {}, spoken(text)));
}

/**
 * Adds a button beside the message, until the view next changes.
 *
 * @param {string} label
 * @param {() => void} accept
 * @param {{ primary?: boolean }} [look]
 */
export function offer(label, accept, { primary = false } = {}) {
  const offers = byId("offers");
  if ([...offers.children].some((made) => made.textContent === label)) return;
  // The second half of a double-click would land on whichever offer came next.
  const press = (/** @type {MouseEvent} */ event) => isSecondHalf(event.detail) || accept();
  offers.append(button(label, press, primary ? { class: "primary" } : {}));
  if (primary) byId("narration").append(html("span", {}, ` Offered: ${label}.`));
}

export function withdrawOffers() {
  byId("offers").replaceChildren();
}
