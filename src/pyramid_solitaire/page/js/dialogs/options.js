/** The Options dialog. Nothing changes before OK. */

import { byId } from "../dom.js";
import { PRESETS, REDEAL_CHOICES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { onOpen, showDialogError, submit } from "./dialogs.js";

/** @import { Switches } from "../host/protocol.js" */

const form = byId("options-form", HTMLFormElement);
const preset = byId("preset", HTMLSelectElement);
const redeals = byId("redeals", HTMLSelectElement);
const goal = byId("goal", HTMLSelectElement);
const ruleBoxes = [byId("overlap", HTMLInputElement), byId("open-sides", HTMLInputElement)];
const switches = [...form.querySelectorAll("input")].filter((box) => box.name);
const restartOffer = byId("restart-with-rules");

let rulesAtOpening = "";
let revisionAtOpening = 0;

/** The rules in the form, by the name that the host uses. */
function chosenRules() {
  const ticked = ruleBoxes.filter((box) => box.checked).map((box) => box.id);
  return [redeals.value, goal.value, ...ticked].join("/");
}

/** @param {string} rules */
function showRules(rules) {
  const parts = rules.split("/");
  [redeals.value, goal.value] = parts;
  for (const box of ruleBoxes) box.checked = parts.includes(box.id);
  preset.value = [...preset.options].some(({ value }) => value === rules) ? rules : "";
  offerRestart(false);
}

/** @param {boolean} offered */
function offerRestart(offered) {
  restartOffer.hidden = !offered;
  byId("options-ok").hidden = offered;
  if (offered) restartOffer.focus();
  else showDialogError("");
}

function prepare() {
  const view = currentView();
  rulesAtOpening = view.is_won ? view.settings.rules : view.rules;
  revisionAtOpening = view.revision;
  showRules(rulesAtOpening);
  for (const box of switches) box.checked = view.settings[/** @type {keyof Switches} */ (box.name)];
  byId("rules-note").textContent = view.is_won
    ? "This game is won and keeps its rules. Changes apply from the next one."
    : "OK applies these rules to the game in play.";
}

/** @param {boolean} restart */
function save(restart) {
  const options = {
    switches: /** @type {Switches} */ (
      Object.fromEntries(switches.map((box) => [box.name, box.checked]))
    ),
    rules: chosenRules() === rulesAtOpening ? null : chosenRules(),
    restart,
    revision: revisionAtOpening,
  };
  submit(() => write("options", options), {
    refused: ({ code }) => {
      if (code === "stale") prepare();
      if (code === "needs_restart") offerRestart(true);
    },
  });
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
