/** Draws Play, and the chooser of games that lies one step behind it. */

import { KIND_TITLES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/views.js";
import { dispatch, state } from "../store.js";
import { variantOf } from "../text/rules.js";
import { dotted, plainDigits, t, words } from "../text/translate.js";
import { defineActions, perform } from "../ui/actions.js";
import { button, byId, html, onClick } from "../ui/dom.js";
import { beforeOpening, submit } from "../ui/screens.js";
import { pictureOf } from "./game-picture.js";
import { gamesOnOffer } from "./state.js";

const KIND_NOTES = {
  easy: t("Forgives slips."),
  medium: t("Takes some planning."),
  hard: t("Takes real thought."),
  any: t("Straight from the deck. No promises."),
};

/**
 * Makes a tile's name, and a line about it that a screen reader hears as its description.
 *
 * @param {HTMLButtonElement | HTMLInputElement} control
 * @param {string} title
 * @param {string} note
 */
function caption(control, title, note) {
  const id = `about-${control.value}`;
  control.setAttribute("aria-describedby", id);
  return [html("b", {}, title), html("small", { id, "aria-hidden": "true" }, note)];
}

/** @param {keyof typeof KIND_NOTES} kind */
function kindTile(kind) {
  const deal = () => submit(() => write("new", { kind, rules: state.chosenRules }));
  const tile = button("", deal, { value: kind });
  tile.append(...caption(tile, words(KIND_TITLES[kind]), KIND_NOTES[kind]));
  return tile;
}

/** @param {ReturnType<typeof gamesOnOffer>[number]} game */
function gameTile({ rules, title, note }) {
  const radio = html("input", { type: "radio", name: "game", value: rules });
  radio.checked = rules === state.chosenRules;
  radio.addEventListener("change", () => dispatch("gameChosen", { rules }));
  const picture = pictureOf(variantOf(rules));
  return html("label", { class: "check" }, radio, ...caption(radio, title, note), picture);
}

function prepare() {
  const view = currentView();
  dispatch("gameChosen", { rules: view.settings.rules });
  byId("games").replaceChildren(...gamesOnOffer(view).map(gameTile));
  byId("number-form", HTMLFormElement).reset();
  for (const tile of byId("deal-kinds").querySelectorAll("button")) {
    tile.autofocus = tile.value === view.settings.deal_kind;
    tile.ariaCurrent = `${tile.autofocus}`;
  }
  // Opening scrolls to the focused deal, which on a small screen hides the game that it is of.
  requestAnimationFrame(() => {
    if (getComputedStyle(byId("starters")).position === "sticky")
      byId("games").querySelector(":has(:checked)")?.scrollIntoView({ block: "center" });
  });
}

function preparePlay() {
  const { settings } = currentView();
  const own = gamesOnOffer(currentView()).find(({ rules }) => rules === settings.rules);
  const game = dotted([own?.title, KIND_TITLES[settings.deal_kind]]);
  // Translators: {game} is such as "Classic · Easy".
  byId("last-kind").textContent = t("As last time: {game}", { game });
}

export function setUp() {
  const kinds = /** @type {(keyof typeof KIND_NOTES)[]} */ (Object.keys(KIND_NOTES));
  byId("deal-kinds").append(...kinds.map(kindTile));
  beforeOpening("deal-dialog", prepare);
  beforeOpening("play-dialog", preparePlay);
  onClick("deal-again", () => submit(() => write("new", {})));
  onClick("puzzles", () => perform("puzzle", { rules: currentView().settings.rules }));
  defineActions({ guide: () => submit(() => write("lesson", {})) });
  byId("number-form").addEventListener("submit", () => {
    const text = plainDigits(byId("deal-number", HTMLInputElement).value);
    submit(() => write("numbered", { text, rules: state.chosenRules }));
  });
}
