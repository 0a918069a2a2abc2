/** What a player is told, or asked, once: so that the game and their games stay on the device. */

import { sentences, t } from "../../src/pyramid_solitaire/page/text/translate.js";
import { button, html } from "../../src/pyramid_solitaire/page/ui/dom.js";
import { showInFront } from "./in-front.js";
import { isDue } from "./once.js";

const BRIEF_MS = 5000;
// A browser that has not answered by then is asking the player.
const PROMPT_MS = 400;

// Only Apple's browsers have it. An app that they install starts with none of the browser's games.
const { standalone: isAppleApp } = /** @type {{ standalone?: boolean }} */ (navigator);

const aside = html("div", {
  id: "aside",
  class: "night",
  popover: "manual",
  "aria-live": "polite",
});

/** It goes by itself, unless it is too long to take in at a glance. @param {string} text */
function sayAside(text, { stays = false } = {}) {
  aside.replaceChildren();
  showInFront(aside);
  // A screen reader hears only what is added to a live region that is already there.
  setTimeout(() => {
    aside.append(html("p", {}, text), ...(stays ? [button(t("OK"), () => aside.remove())] : []));
  });
  if (!stays) setTimeout(() => aside.remove(), BRIEF_MS);
}

function howAppsKeepGames() {
  if (isAppleApp)
    return t("To bring games from the browser, Export there and Import here, under Statistics.");
  return navigator.maxTouchPoints
    ? t(
        "Want it as an app? Choose Share, then Add to Home Screen, now: the app keeps its own games.",
      )
    : t("Want it as an app? Choose File, then Add to Dock, now: the app keeps its own games.");
}

export function tellOfOfflinePlay() {
  if (document.hidden || !isDue("told of offline play")) return;
  const ready = t("Ready to play offline.");
  if (isAppleApp === undefined) sayAside(ready);
  else sayAside(sentences(ready, howAppsKeepGames()), { stays: true });
}

/** After a first win there is something worth keeping. Browsers that refuse a page may allow an app. */
export async function askToKeepGames() {
  const isApp = matchMedia("(display-mode: standalone)").matches;
  if (!navigator.storage?.persist || !isDue(isApp ? "app asked to keep" : "asked to keep")) return;
  const why = t("Allow storage, and this browser will not clear your games to make room.");
  const explaining = setTimeout(() => sayAside(why), PROMPT_MS);
  await navigator.storage.persist().catch(() => {});
  clearTimeout(explaining);
}
