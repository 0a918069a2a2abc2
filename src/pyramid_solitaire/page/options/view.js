/** Draws the Options form, and sends what was edited in it. */

import { PRESETS, REDEAL_CHOICES } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { currentView, showView } from "../host/views.js";
import { dispatch, state, watch } from "../store.js";
import { redealsName, rulesNamed, termsOf, variantOf } from "../text/rules.js";
import { t, words } from "../text/translate.js";
import { perform } from "../ui/actions.js";
import { all, byId, html, onClick, setChoices } from "../ui/dom.js";
import { beforeOpening, submit } from "../ui/screens.js";
import { fetchLanguage, followLanguage, languageChoices } from "./language.js";
import { editsIn, rulesNote } from "./state.js";

/** @import { State } from "../store.js" */

const form = byId("options-form", HTMLFormElement);
const preset = byId("preset", HTMLSelectElement);
const redeals = byId("redeals", HTMLSelectElement);
const goal = byId("goal", HTMLSelectElement);
const language = byId("language", HTMLSelectElement);
const ruleBoxes = [byId("overlap", HTMLInputElement), byId("open-sides", HTMLInputElement)];
/** Each is named after its setting. */
const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name);

/** @param {string} rules */
function drawRules(rules) {
  const [terms, variant] = [termsOf(rules), variantOf(rules)];
  [redeals.value, goal.value] = [terms.redeals, terms.goal];
  for (const box of ruleBoxes) box.checked = terms.switches.includes(box.id);
  for (const part of all("[data-pyramid-only]", form)) part.hidden = !variant.has_options;
  byId("redeals-option").hidden = !variant.draw;
  const own = variant.has_options ? t("Custom") : t("{game} (own)", { game: variant.title });
  preset.options[preset.length - 1].text = own;
  preset.value = Object.values(PRESETS).some((each) => each.rules === rules) ? rules : "";
}

/** @type {(now: State, before: State) => void} */
function draw({ options, view }, before) {
  if (!options || !view) return;
  byId("rules-note").textContent = rulesNote(options, view);
  if (options === before.options) return;
  drawRules(options.settings.rules);
  language.value = options.settings.language;
  // A later version may have stored one that this lacks.
  if (language.selectedIndex < 0) language.value = "";
  for (const input of inputs) {
    const value = /** @type {Record<string, unknown>} */ (options.settings)[input.name];
    input.checked = value === true || value === input.value;
  }
  byId("restart-with-rules").hidden = !options.needsRestart;
  byId("options-ok").hidden = options.needsRestart;
  if (options.needsRestart) byId("restart-with-rules").focus();
}

function prepare() {
  // Naming the languages loads data for each, which the start should not wait for.
  if (language.length === 1)
    language.append(
      ...languageChoices().map(([lang, name]) => html("option", { value: lang, lang }, name)),
    );
  dispatch("optionsOpened");
  // Whatever changes how the game is played or coached is never hidden.
  const fold = byId("rare-options", HTMLDetailsElement);
  fold.open = !preset.value || fold.querySelector("[data-coaching]:checked") !== null;
  // Nor is the way back from a language that the player cannot read.
  fold.open ||= language.value !== "";
}

/** @param {Event} event */
function hearEdit({ target }) {
  if (target === language)
    return dispatch("optionsEdited", { edits: { language: language.value } });
  const input = inputs.find((each) => each === target);
  if (input) {
    const value = input.type === "radio" ? input.value : input.checked;
    return dispatch("optionsEdited", { edits: { [input.name]: value } });
  }
  const rules =
    (target === preset && preset.value) ||
    rulesNamed({
      game: termsOf(state.options?.settings.rules ?? "").game,
      redeals: redeals.value,
      goal: goal.value,
      switches: ruleBoxes.filter((box) => box.checked).map((box) => box.id),
    });
  dispatch("optionsEdited", { edits: { rules } });
}

/** @param {import("../host/queue.js").Details<"options">} options */
async function send(options) {
  if (typeof options.language === "string") await fetchLanguage(options.language);
  try {
    await write("options", options);
  } catch (error) {
    // A move in another window does not change what was chosen here.
    if (options.restart || !(error instanceof Refusal && error.view)) throw error;
    showView(error.view);
    await write("options", options);
  }
  // It looks freshly dealt, but was picked as fair under other rules.
  const { can, board } = currentView();
  if (options.rules && can.regrade && board.made === 0) perform("grade");
}

/** @param {boolean} restart */
function save(restart) {
  const options = state.options && { ...editsIn(state.options), restart };
  if (!options) return;
  submit(() =>
    send(options).catch((error) => {
      dispatch("optionsRefused", { needsRestart: error.code === "needs_restart" });
      throw error;
    }),
  );
}

export function setUp() {
  preset.prepend(
    ...Object.values(PRESETS).map(({ title, rules }) => new Option(words(title), rules)),
  );
  setChoices(
    redeals,
    REDEAL_CHOICES.map((choice) => [choice, redealsName(choice)]),
  );
  watch(({ options, dialog, view }) => [options, dialog && view], draw);
  followLanguage();
  beforeOpening("options-dialog", prepare);
  form.addEventListener("change", hearEdit);
  form.addEventListener("submit", () => save(false));
  onClick("restart-with-rules", () => save(true));
}
