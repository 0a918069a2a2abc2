/** The dialogs that choose the next deal. */

import { button, byId, html } from "../dom.js";
import { KIND_TITLES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { onOpen, submit } from "./dialogs.js";

/** @type {Record<keyof typeof KIND_TITLES, string>} */
const NOTES = {
  easy: "Can be won, and forgives slips.",
  medium: "Can be won, with some planning.",
  hard: "Can be won, by a narrow path.",
  any: "Straight from the deck. No promises.",
};

/** @param {keyof typeof KIND_TITLES} kind */
function kindButton(kind) {
  const note = html("small", { id: `${kind}-note`, "aria-hidden": "true" }, NOTES[kind]);
  const deal = () => submit(() => write("new", { kind }));
  const choice = button("", deal, { value: kind, "aria-describedby": note.id });
  choice.append(html("b", {}, KIND_TITLES[kind]), note);
  return choice;
}

export function setUpDealChoice() {
  const kinds = byId("deal-kinds");
  kinds.append(.../** @type {(keyof typeof NOTES)[]} */ (Object.keys(NOTES)).map(kindButton));
  onOpen("deal-dialog", () => {
    const { next_rules_title: next, rules_title: these } = currentView();
    byId("next-rules").textContent = `Rules for new games: ${next ?? these}.`;
    byId("number-form", HTMLFormElement).reset();
    for (const choice of kinds.querySelectorAll("button")) {
      choice.autofocus = choice.value === currentView().settings.deal_kind;
      choice.ariaCurrent = `${choice.autofocus}`;
    }
  });
  byId("number-form").addEventListener("submit", () => {
    submit(() => write("numbered", { text: byId("deal-number", HTMLInputElement).value }));
  });
  byId("typed-form").addEventListener("submit", () => {
    const text = byId("typed-cards", HTMLTextAreaElement).value;
    submit(() => write("typed", { text }));
  });
}
