/** The Play chooser: a game, and then a deal of it. */

import { findPuzzle } from "../coach/puzzles.js";
import { button, byId, html } from "../dom.js";
import { KIND_TITLES, PRESETS } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { variantOf } from "../text/rules.js";
import { onOpen, submit } from "./dialogs.js";
import { pictureOf } from "./game-picture.js";

/** @type {Record<string, string>} */
const GAME_NOTES = {
  Classic: "All 52 cards, in one pass.",
  "Three passes": "All 52 cards, two redeals.",
  Relaxed: "Just the pyramid, as in Microsoft’s.",
};

const KIND_NOTES = {
  easy: "Forgives slips.",
  medium: "Takes some planning.",
  hard: "Takes real thought.",
  any: "Straight from the deck. No promises.",
};

const games = byId("games");

export const chosenGame = () => /** @type {HTMLInputElement} */ (games.querySelector(":checked"));

/**
 * A tile's name, and a line about it that a screen reader hears as its description.
 *
 * @param {HTMLElement} control
 * @param {string} title
 * @param {string} note
 */
function caption(control, title, note) {
  const id = `${title.replace(/\W+/g, "-")}-note`;
  control.setAttribute("aria-describedby", id);
  return [html("b", {}, title), html("small", { id, "aria-hidden": "true" }, note)];
}

/** @param {keyof typeof KIND_TITLES} kind */
function kindTile(kind) {
  const deal = () => submit(() => write("new", { kind, rules: chosenGame().value }));
  const tile = button("", deal, { value: kind });
  tile.append(...caption(tile, KIND_TITLES[kind], KIND_NOTES[kind]));
  return tile;
}

function prepare() {
  const { next_rules_title: next, rules_title: these, settings } = currentView();
  const choices = Object.entries(PRESETS).map(([title, rules]) => [
    title,
    rules,
    GAME_NOTES[title] ?? variantOf(rules).summary,
  ]);
  if (!Object.values(PRESETS).includes(settings.rules)) {
    choices.push(["Own rules", settings.rules, `${next ?? these}.`]);
  }
  const tiles = choices.map(([title, rules, note]) => {
    const radio = html("input", { type: "radio", name: "game", value: rules });
    radio.checked = rules === settings.rules;
    return html(
      "label",
      { class: "check" },
      radio,
      ...caption(radio, title, note),
      pictureOf(variantOf(rules)),
    );
  });
  games.replaceChildren(...tiles);
  byId("number-form", HTMLFormElement).reset();
  for (const tile of byId("deal-kinds").querySelectorAll("button")) {
    tile.autofocus = tile.value === settings.deal_kind;
    tile.ariaCurrent = `${tile.autofocus}`;
  }
  // Opening scrolls to the focused deal, which on a small screen hides the game that it is of.
  requestAnimationFrame(() => {
    if (getComputedStyle(byId("starters")).position === "sticky")
      chosenGame().parentElement?.scrollIntoView({ block: "center" });
  });
}

export function setUpDealChoice() {
  const kinds = /** @type {(keyof typeof KIND_TITLES)[]} */ (Object.keys(KIND_TITLES));
  byId("deal-kinds").append(...kinds.map(kindTile));
  onOpen("deal-dialog", prepare);
  byId("puzzles").addEventListener("click", () => findPuzzle(chosenGame().value));
  for (const each of document.querySelectorAll("[data-lesson]")) {
    each.addEventListener("click", () => submit(() => write("lesson", {})));
  }
  byId("number-form").addEventListener("submit", () => {
    const text = byId("deal-number", HTMLInputElement).value;
    submit(() => write("numbered", { text, rules: chosenGame().value }));
  });
}
