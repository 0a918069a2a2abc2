/** What only the site has to tell: how its download is going, and trouble with saving. */

import { sentences, t, words } from "../../src/pyramid_solitaire/page/text/translate.js";
import { button, download, html } from "../../src/pyramid_solitaire/page/ui/dom.js";
import { startAgain } from "./updates.js";

/**
 * @import { FromWorker, Remedy } from "../messages.js"
 * @typedef {[label: string, act: () => unknown]} Choice One that returns false leaves the notice up.
 */

// A start from the cache is over before anyone would wonder.
const QUIET_MS = 700;

const progress = html("progress");
const loading = html("label", { id: "download", class: "night" }, t("Loading the game…"), progress);
const notice = html("div", { id: "notice", class: "night", role: "alert", popover: "manual" });
/** @type {number | undefined} */
let showing;

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
  showing ??= setTimeout(() => document.body.append(loading), QUIET_MS);
}

export function hideProgress() {
  clearTimeout(showing);
  loading.remove();
}

/**
 * @param {string} text
 * @param {Choice[]} choices
 */
function showNotice(text, choices) {
  if (notice.isConnected && notice.firstChild?.textContent === text) return;
  const buttons = choices.map(([label, act]) =>
    button(label, () => act() === false || notice.remove()),
  );
  notice.replaceChildren(html("p", {}, text), html("div", {}, ...buttons));
  bringToFront();
}

/** Outside an open dialog it could not be pressed, and inside a closed one not seen. */
function bringToFront() {
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.showPopover();
}

new MutationObserver(() => notice.isConnected && bringToFront()).observe(document.body, {
  subtree: true,
  attributeFilter: ["open"],
});

/** @param {boolean} hadStarted */
export function offerReload(hadStarted) {
  hideProgress();
  const text = hadStarted
    ? t("The game has stopped working. Your moves are saved.")
    : t("The game could not be loaded. Check your connection.");
  showNotice(text, [[t("Try again"), hadStarted ? () => location.reload() : startAgain]]);
}

/**
 * @param {Extract<FromWorker, { type: "obstacle" }>} found
 * @param {(remedy: Remedy) => void} choose
 */
export function explainObstacle({ obstacle, advice = "null", saved = new Blob() }, choose) {
  /** @type {Choice} */
  const unsaved = [t("Play without saving"), () => choose("unsaved")];
  const keeping = t("Export, under Statistics, keeps your games in a file.");
  hideProgress();
  if (obstacle === "refused") {
    const text = t("This browser does not let Pyramid save, so games end with this tab.");
    showNotice(sentences(text, keeping), [unsaved]);
  } else if (obstacle === "failed") {
    const text = t(
      "This browser could not save. It may have no room: free some space and try again.",
    );
    showNotice(sentences(text, keeping), [[t("Try again"), () => {}], unsaved]);
  } else {
    const save = () => download(saved, "pyramid.sqlite3") ?? false;
    // The page has no way to reach what is set aside, so the player gets a copy.
    const afresh = () => {
      save();
      choose("afresh");
    };
    /** @type {Choice[]} */
    const choices = [[t("Download them"), save], unsaved];
    if (obstacle === "damaged") choices.push([t("Download them and start afresh"), afresh]);
    showNotice(words(JSON.parse(advice)), choices);
  }
}
