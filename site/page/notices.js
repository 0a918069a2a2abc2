/** What only the site has to tell: how its download is going, and trouble with saving. */

import { button, download, html, openedDialog } from "../../src/pyramid_solitaire/page/js/dom.js";

import { startAgain } from "./updates.js";

/** @import { FromWorker, Remedy } from "../messages.js" */

// A start from the cache is over before anyone would wonder.
const QUIET_MS = 700;

const progress = html("progress");
const loading = html("label", { id: "download", class: "night" }, "Loading the game…", progress);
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
 * @param {Record<string, () => unknown>} choices One that returns false leaves the notice up.
 */
function showNotice(text, choices) {
  if (notice.isConnected && notice.firstChild?.textContent === text) return;
  const buttons = Object.entries(choices).map(([label, act]) =>
    button(label, () => act() === false || notice.remove()),
  );
  notice.replaceChildren(html("p", {}, text), html("div", {}, ...buttons));
  bringToFront();
}

/** Outside an open dialog it could not be pressed, and inside a closed one not seen. */
function bringToFront() {
  (openedDialog() ?? document.body).append(notice);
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
    ? "The game has stopped working. Your moves are saved."
    : "The game could not be loaded. Check your connection.";
  showNotice(text, { "Try again": hadStarted ? () => location.reload() : startAgain });
}

/**
 * @param {Extract<FromWorker, { type: "obstacle" }>} found
 * @param {(remedy: Remedy) => void} choose
 */
export function explainObstacle({ obstacle, text = "", saved = new Blob() }, choose) {
  const unsaved = { "Play without saving": () => choose("unsaved") };
  const keeping = "Export, under Statistics, keeps your games in a file.";
  hideProgress();
  if (obstacle === "refused") {
    showNotice(
      `This browser does not let Pyramid save, so games end with this tab. ${keeping}`,
      unsaved,
    );
  } else if (obstacle === "failed") {
    const advice = `This browser could not save. It may have no room: free some space and try again. ${keeping}`;
    showNotice(advice, { "Try again": () => {}, ...unsaved });
  } else {
    const save = () => download(saved, "pyramid.sqlite3") ?? false;
    // The page has no way to reach what is set aside, so the player gets a copy.
    const afresh = () => {
      save();
      choose("afresh");
    };
    showNotice(text, {
      "Download them": save,
      ...unsaved,
      ...(obstacle === "damaged" && { "Download them and start afresh": afresh }),
    });
  }
}
