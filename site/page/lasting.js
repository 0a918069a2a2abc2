/** What a player is told, or asked, once: so that the game and their games stay on the device. */

import { state, watch } from "../../src/pyramid_solitaire/page/store.js";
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
  if (!stays) setTimeout(() => aside.textContent === text && aside.remove(), BRIEF_MS);
}

function adviceOnApps() {
  if (isAppleApp)
    return t("To bring games from the browser, Export there and Import here, under Statistics.");
  const how = navigator.maxTouchPoints
    ? t("To have Pyramid as an app, choose Share, then Add to Home Screen.")
    : t("To have Pyramid as an app, choose File, then Add to Dock.");
  return sentences(how, t("Do it early: the app starts without the games played here."));
}

/** It is too long to say in the middle of a game. @param {string} [first] */
function adviseOnApps(first) {
  const isBetweenGames = state.view?.board.made === 0 && !state.dialog && !document.hidden;
  if (isAppleApp === undefined || !isBetweenGames || !isDue("advised on apps")) return false;
  sayAside(sentences(first, adviceOnApps()), { stays: true });
  const stop = watch(
    ({ view }) => [view?.board.made],
    () => {
      stop();
      aside.remove();
    },
  );
  return true;
}

export function tellOfOfflinePlay() {
  const ready = !document.hidden && isDue("told of offline play") && t("Ready to play offline.");
  if (!adviseOnApps(ready || undefined) && ready) sayAside(ready);
  watch(
    ({ view }) => [view?.game_id],
    () => adviseOnApps(),
  );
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
