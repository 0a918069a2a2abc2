/** The choice of a language. Every module translates as it loads, so a change takes a reload. */

import { isSaving } from "../host/host.js";
import { Refusal } from "../host/refusal.js";
import { pressSettlesAt } from "../input/state.js";
import { watch } from "../store.js";
import { t } from "../text/translate.js";
import { speech } from "../ui/language.js";

const PATIENCE_MS = 20_000;

/** Returns each language with its name for itself. @returns {[string, string][]} */
export const languageChoices = () =>
  speech.languages
    .map((tag) => {
      const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
      return /** @type {[string, string]} */ ([tag, name[0].toUpperCase() + name.slice(1)]);
    })
    .sort(([, one], [, other]) => one.localeCompare(other, "en"));

/** Only a choice of another takes a reload, so a catalogue that fails cannot cause a loop. */
let settled = speech.wanted;

/** Refuses a language that cannot be had now, before the choice is saved. @param {string} chosen */
export async function fetchLanguage(chosen) {
  const language = speech.languageFor(chosen);
  if (!isSaving())
    refuse(t("Changing the language would end this tab’s games, which are not saved."));
  if (language === "en") return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const isThere = await fetch(speech.addressOf(language), { signal })
    .then((file) => file.blob().then(() => file.ok))
    .catch(() => false);
  if (!isThere) refuse(t("That language could not be loaded. Check your connection."));
  // It may be the very one that failed when the page loaded.
  settled = document.documentElement.lang;
}

/** @param {string} error */
function refuse(error) {
  throw new Refusal({ error, code: "refused" });
}

/** The choice may also come from another window, or with an import. */
export function followLanguage() {
  watch(
    ({ view, dialog }) => [view?.settings.language, Boolean(dialog)],
    (now) => {
      const { view, dialog } = now;
      if (!view || !isSaving() || !speech.remember(view.settings.language) || dialog) return;
      if (speech.languageFor(view.settings.language) === settled) return;
      // The new page would not know the second half of a double press on OK for what it is.
      setTimeout(() => location.reload(), pressSettlesAt(now) - performance.now());
    },
  );
}
