/** The Options dialog. Nothing changes before OK. */

import { byId } from "../dom.js";
import { PRESETS, REDEAL_CHOICES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { currentView, showView } from "../host/state.js";
import { showGrade } from "../table/facts.js";
import { withdrawComplaints } from "../text/messages.js";
import { rulesNamed, termsOf, variantOf } from "../text/rules.js";
import { onOpen, submit } from "./dialogs.js";

/** @import { Settings, View } from "../host/protocol.js" */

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
/** The view that the form was filled from. Only what differs from it is sent. @type {View} */
let opened;

/** @param {View} view */
const rulesAtFirst = (view) => (view.can.change_rules ? view.rules : view.settings.rules);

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

/** @param {HTMLInputElement} box */
const wasOn = (box) => opened.settings[/** @type {keyof Settings} */ (box.name)] === true;

function prepare() {
  opened = currentView();
  showRules(rulesAtFirst(opened));
  for (const box of switches) box.checked = wasOn(box);
  cloths.value = opened.settings.cloth;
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
  const isForThisGame = view.can.change_rules && view.game_id === opened?.game_id;
  const notes = isForThisGame
    ? [
        next && `This game has its own rules (${these}), and new games have yours (${next}).`,
        view.line_length > 0 && game !== view.board.game
          ? "OK starts this deal afresh in the game below."
          : "If you change them, the rules below apply to this game and to new games.",
        view.rules_note,
      ]
    : [
        !view.can.change_rules && view.rules_note,
        "If you change them, the rules below apply to new games.",
      ];
  byId("rules-note").textContent = notes.filter(Boolean).join(" ");
}

/** @param {boolean} restart */
function save(restart) {
  const edited = switches.filter((box) => box.checked !== wasOn(box));
  const [cloth, rules] = [/** @type {Settings["cloth"]} */ (cloths.value), chosenRules()];
  const options = {
    switches: Object.fromEntries(edited.map((box) => [box.name, box.checked])),
    cloth: cloth === opened.settings.cloth ? null : cloth,
    rules: rules === rulesAtFirst(opened) ? null : rules,
    game_id: opened.game_id,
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
    // It looks freshly dealt, but was picked as fair under other rules.
    const { kind, board } = currentView();
    if (options.rules && kind === "regrade" && board.made === 0) showGrade();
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
