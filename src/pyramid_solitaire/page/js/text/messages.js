/** The message line, and the offers beside it. Offers never block play. */

import { button, byId, html, openedDialog } from "../dom.js";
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

export const lastSaid = () => byId("message").textContent;

/** Where the player is looking, if that is not the table. */
const alertInFront = () =>
  (openedDialog() ?? document.querySelector("#review:not([hidden])"))?.querySelector(".error");

/** @param {string} text */
export function complain(text) {
  const alert = alertInFront();
  alert?.replaceChildren(...withSpokenCards(text));
  if (alert) return;
  say(text);
  byId("message").classList.add("trouble");
}

/** @param {string} text */
export const isComplaint = (text) => (alertInFront() ?? byId("message")).textContent === text;

export function withdrawComplaints() {
  for (const alert of document.querySelectorAll(".error")) alert.replaceChildren();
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
  if (labelled(label, "#offers button, #result:not([hidden]) button")) return;
  // Only the latest advice stands out.
  if (primary) offers.querySelector(".primary")?.classList.remove("primary");
  offers.append(button(label, () => accept(), primary ? { class: "primary" } : {}));
  if (primary) byId("narration").append(html("span", {}, ` Offered: ${label}.`));
}

/**
 * @param {string} label
 * @param {string} selector
 */
const labelled = (label, selector) =>
  [...document.querySelectorAll(selector)].find((each) => each.textContent === label);

/** @param {string} label */
export const withdrawOffer = (label) => labelled(label, "#offers button")?.remove();

export function withdrawOffers() {
  byId("offers").replaceChildren();
}
