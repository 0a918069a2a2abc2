/** Draws the message line, its offers, the alerts, and what only a screen reader hears. */

import { boardOnShow } from "../board/state.js";
import { enqueue } from "../host/queue.js";
import { dispatch, state, watch } from "../store.js";
import { spoken } from "../text/cards.js";
import { t, words } from "../text/translate.js";
import { accept } from "../ui/actions.js";
import { all, button, byId, html } from "../ui/dom.js";
import { withNote, withSpokenCards } from "../ui/pieces.js";
import { defineKeys } from "../ui/shortcuts.js";
import { boardInWords } from "./narration.js";
import { offerKey, offersInLine } from "./state.js";

/** @import { State } from "../store.js" */

/** @param {State} state */
function drawMessage({ message }) {
  byId("message").classList.toggle("trouble", message.isTrouble);
  byId("message").replaceChildren(...withSpokenCards(message.text));
}

/** @param {State} state */
function drawAlert({ alert, dialog }) {
  for (const each of all(".error")) each.replaceChildren();
  const inFront = byId(dialog ?? "review").querySelector(".error");
  if (alert.text) inFront?.replaceChildren(...withSpokenCards(alert.text));
}

/** @param {string} key */
function acceptNamed(key) {
  const offer = offersInLine(state).find((each) => offerKey(each) === key);
  if (offer) accept(offer);
}

/** A button that is still on offer stays in place, with its focus and any press on it. @param {State} now */
function drawOffers(now) {
  const [line, offers] = [byId("offers"), offersInLine(now)];
  const shown = new Map(all("button", line).map((each) => [each.dataset.offer, each]));
  for (const [key, each] of shown)
    if (!offers.some((offer) => offerKey(offer) === key)) each.remove();
  offers.forEach((offer, index) => {
    const [key, label] = [offerKey(offer), words(offer.label)];
    const made = shown.get(key) ?? button("", () => acceptNamed(key), { "data-offer": key });
    const parts = offer.note ? withNote(label, words(offer.note)) : [label];
    if (made.firstChild?.textContent !== label) made.replaceChildren(...parts);
    made.classList.toggle("primary", offer.is_primary);
    if (line.children[index] !== made) line.insertBefore(made, line.children[index] ?? null);
    if (offer.is_primary && !shown.has(key))
      byId("narration").append(" ", html("span", {}, t("Offered: {offer}.", { offer: label })));
  });
}

function listAvailable() {
  const board = boardOnShow(state);
  if (board) dispatch("narrated", { text: boardInWords(board) });
}

export function setUp() {
  watch(({ message }) => [message], drawMessage);
  // It is read out only if it comes after its dialog has opened.
  watch(
    ({ alert }) => [alert],
    (now) => () => drawAlert(now),
  );
  watch(
    ({ narration }) => [narration],
    ({ narration }) => byId("narration").replaceChildren(html("span", {}, spoken(narration.text))),
  );
  watch(({ offers, result, grade }) => [offers, result, grade], drawOffers);
  defineKeys("table", { a: () => enqueue(listAvailable) });
  defineKeys("review", { a: listAvailable });
}
