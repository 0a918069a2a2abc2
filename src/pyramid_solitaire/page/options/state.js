/** The Options form. Nothing changes before OK, and then only what was edited. */

import { viewIn } from "../host/state.js";
import { NO_ALERT } from "../message/state.js";
import { termsOf } from "../text/rules.js";
import { sentences, t } from "../text/translate.js";

/**
 * @import { On, View } from "../store.js"
 * @import { Settings } from "../host/protocol.js"
 *
 * @typedef {object} Form
 * @property {View} opened The view that it was filled from.
 * @property {Settings} settings As they now stand in the form.
 * @property {boolean} needsRestart Whether the host has refused these rules for the moves made.
 */

export const initial = { options: /** @type {Form | undefined} */ (undefined) };

/** @type {(view: View) => Settings} */
const settingsAtFirst = ({ settings, can, rules }) =>
  can.change_rules ? { ...settings, rules } : settings;

/** @param {Form} form */
export function editsIn({ opened, settings }) {
  const before = /** @type {Record<string, unknown>} */ (settingsAtFirst(opened));
  const edited = Object.entries(settings).filter(([name, value]) => value !== before[name]);
  const { cloth, language, rules, ...switches } = /** @type {Record<string, any>} */ (
    Object.fromEntries(edited)
  );
  return { switches, cloth, language, rules, game_id: opened.game_id };
}

/**
 * Says which games the rules in the form are for. It keeps up with another window; the form does not.
 *
 * @type {(form: Form, view: View) => string}
 */
export function rulesNote({ opened, settings }, view) {
  const { rules_title: these, next_rules_title: next, can } = view;
  if (!can.change_rules || view.game_id !== opened.game_id) {
    const scope = t("These rules apply to new games.");
    return sentences(!can.change_rules && view.rules_note, scope);
  }
  return sentences(
    next &&
      t("This game has its own rules ({these}), and new games have yours ({next}).", {
        these,
        next,
      }),
    view.line_length > 0 && termsOf(settings.rules).game !== view.board.game
      ? t("OK starts this deal afresh in the game below.")
      : t("Rules for this game and new ones."),
    view.rules_note,
  );
}

export const on = {
  /** @type {On} */
  optionsOpened: (state) => {
    const opened = viewIn(state);
    return { options: { opened, settings: settingsAtFirst(opened), needsRestart: false } };
  },

  /** @type {On<{ edits: Partial<Settings> }>} */
  optionsEdited: ({ options }, { edits }) =>
    options && {
      options: { ...options, settings: { ...options.settings, ...edits }, needsRestart: false },
      alert: NO_ALERT,
    },

  /** @type {On<{ needsRestart: boolean }>} */
  optionsRefused: ({ options }, { needsRestart }) =>
    options && { options: { ...options, needsRestart } },
};
