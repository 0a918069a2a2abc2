/** The Options dialog. Nothing changes before OK. */

import { byId } from "../dom.js";
import { PRESETS, REDEAL_CHOICES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { currentView, showView, switchesOf } from "../host/state.js";
import { withdrawComplaints } from "../text/messages.js";
import { rulesNamed, termsOf, variantOf } from "../text/rules.js";
import { onOpen, submit } from "./dialogs.js";

/** @import { Switches, View } from "../host/protocol.js" */

const form = byId("options-form", HTMLFormElement);
const preset = byId("preset", HTMLSelectElement);
const redeals = byId("redeals", HTMLSelectElement);
const goal = byId("goal", HTMLSelectElement);
const ruleBoxes = [byId("overlap", HTMLInputElement), byId("open-sides", HTMLInputElement)];
const switches = [...form.querySelectorAll("input")].filter(
  (box) => box.name && box.type === "checkbox",
);
const cloths = /** @type {RadioNodeList} */ (form.elements.namedItem("cloth"));
const fold = byId("rare-options", HTMLDetailsElement);
const restartOffer = byId("restart-with-rules");
let { game } = termsOf(PRESETS.Classic);

/** The rules in the form, by the name that the host uses. */
function chosenRules() {
  const ticked = ruleBoxes.filter((box) => box.checked).map((box) => box.id);
  return rulesNamed({ game, redeals: redeals.value, goal: goal.value, switches: ticked });
}

/** @param {string} rules */
function showRules(rules) {
  const [terms, variant] = [termsOf(rules), variantOf(rules)];
  [game, redeals.value, goal.value] = [terms.game, terms.redeals, terms.goal];
  for (const box of ruleBoxes) box.checked = terms.switches.includes(box.id);
  for (const part of form.querySelectorAll("[data-pyramid-only]"))
    part.toggleAttribute("hidden", !variant.has_options);
  byId("redeals-option").hidden = !variant.draw;
  preset.options[preset.length - 1].text = variant.has_options
    ? "Custom"
    : `${variant.title} (own)`;
  preset.value = [...preset.options].some(({ value }) => value === rules) ? rules : "";
  offerRestart(false);
  explainOptions(currentView());
}

/** @param {boolean} offered */
function offerRestart(offered) {
  restartOffer.hidden = !offered;
  byId("options-ok").hidden = offered;
  if (offered) restartOffer.focus();
  else withdrawComplaints();
}

function prepare() {
  const view = currentView();
  showRules(view.keeps_its_rules ? view.settings.rules : view.rules);
  for (const box of switches) box.checked = view.settings[/** @type {keyof Switches} */ (box.name)];
  cloths.value = view.settings.cloth;
  // Nothing that is switched on is hidden.
  fold.open = fold.querySelector(":checked:not([hidden] *)") !== null;
}

/**
 * Which games the rules in the form are for. It keeps up with another window; the form does not.
 *
 * @param {View} view
 */
export function explainOptions(view) {
  const { rules_title: these, next_rules_title: next } = view;
  const kept = view.is_won
    ? `This game is won, and keeps its rules (${these}).`
    : `This ${view.challenge ? "challenge" : "puzzle"} keeps its rules (${these}).`;
  const notes = view.keeps_its_rules
    ? [kept, "OK sets new games to the rules below."]
    : [
        next && `This game has its own rules (${these}), and new games have yours (${next}).`,
        view.line_length > 0 && game !== view.board.game
          ? "OK starts this deal afresh in the game below."
          : "OK sets this game and new games to the rules below.",
        view.daily && `It counts as the daily only under ${these}.`,
      ];
  byId("rules-note").textContent = notes.filter(Boolean).join(" ");
}

/** @param {boolean} restart */
function save(restart) {
  const ticked = Object.fromEntries(switches.map((box) => [box.name, box.checked]));
  const options = {
    switches: { ...switchesOf(currentView().settings), ...ticked },
    cloth: /** @type {View["settings"]["cloth"]} */ (cloths.value),
    rules: chosenRules(),
    restart,
  };
  const send = async () => {
    try {
      await write("options", options);
    } catch (error) {
      // A move in another window does not change what was chosen here.
      if (restart || !(error instanceof Refusal && error.view)) throw error;
      showView(error.view);
      await write("options", options);
    }
  };
  submit(send, { refused: ({ code }) => offerRestart(code === "needs_restart") });
}

export function setUpOptions() {
  preset.prepend(...Object.entries(PRESETS).map(([title, rules]) => new Option(title, rules)));
  redeals.append(...REDEAL_CHOICES.map((choice) => new Option(choice)));
  onOpen("options-dialog", prepare);
  form.addEventListener("change", ({ target }) => {
    showRules(target === preset && preset.value ? preset.value : chosenRules());
  });
  form.addEventListener("submit", () => save(false));
  restartOffer.addEventListener("click", () => save(true));
}
