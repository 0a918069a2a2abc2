/** Trouble that only the site can have: with starting, and with saving. */

import { sentences, t, words } from "../../src/pyramid_solitaire/page/text/translate.js";
import { button, download, html } from "../../src/pyramid_solitaire/page/ui/dom.js";
import { showInFront } from "./in-front.js";
import { hasBeenOvertaken } from "./offline.js";
import { reloadOnce } from "./once.js";

/**
 * @import { Failure, FromWorker, Remedy } from "../messages.js"
 * @typedef {[label: string, act: () => unknown]} Choice One that returns false leaves the notice up.
 * @typedef {"starting" | "saving"} Topic
 */

const SAFE = t("Your games are safe.");
const KEEPING = t("Export, under Statistics, keeps your games in a file.");

/** @type {Record<Failure, string>} */
const FAILURES = {
  download: t("Part of the game could not be loaded yet. Check your connection."),
  memory: t("There is too little memory to start the game. Close other tabs and apps."),
  storage: t("The saved games are held up by another tab. Close the game’s other tabs."),
  "no WebAssembly": t(
    "The game needs WebAssembly, which this browser has turned off. If it is in Lockdown Mode, allow this site.",
  ),
  other: t("The game has stopped working. If it does so again, update the browser."),
};

/** @type {Choice} */
const TRY_AGAIN = [t("Try again"), () => location.reload()];
/** @type {Choice} */
const CLOSE = [t("Close"), () => {}];

const notice = html("div", { id: "notice", class: "night", role: "alert", popover: "manual" });

/** @type {(topic: Topic, text: string, choices: Choice[]) => void} */
function showNotice(topic, text, choices) {
  if (notice.isConnected && notice.firstChild?.textContent === text) return;
  const buttons = choices.map(([label, act]) =>
    button(label, () => act() === false || notice.remove()),
  );
  notice.dataset.topic = topic;
  notice.replaceChildren(html("p", {}, text), html("div", {}, ...buttons));
  showInFront(notice);
}

/** @param {Topic} topic */
export function withdrawNotice(topic) {
  if (notice.dataset.topic === topic) notice.remove();
}

/**
 * @param {Failure} cause
 * @param {() => unknown} downloadAgain With no connection, a reload could lose the page itself.
 */
export function explainFailure(cause, downloadAgain) {
  /** @type {Choice} */
  const again = cause === "download" ? [TRY_AGAIN[0], downloadAgain] : TRY_AGAIN;
  showNotice("starting", sentences(FAILURES[cause], SAFE), [CLOSE, again]);
}

/**
 * @param {Extract<FromWorker, { type: "obstacle" }>} found
 * @param {(remedy: Remedy) => void} choose
 */
export function explainObstacle({ obstacle, advice = "null", saved = new Blob() }, choose) {
  const isCuredByReload = obstacle === "lost" || (obstacle === "newer" && hasBeenOvertaken());
  if (isCuredByReload && reloadOnce(obstacle)) return;
  /** @type {Choice} */
  const unsaved = [t("Play without saving"), () => choose("unsaved")];
  if (obstacle === "refused") {
    const text = t("This browser does not let Pyramid save, so games end with this tab.");
    showNotice("saving", sentences(text, KEEPING), [unsaved]);
  } else if (obstacle === "damaged" || obstacle === "newer") {
    const save = () => download(saved, "pyramid.sqlite3") ?? false;
    // The page has no way to reach what is set aside, so the player gets a copy.
    const afresh = () => {
      save();
      choose("afresh");
    };
    /** @type {Choice[]} */
    const choices = [[t("Download them"), save], unsaved];
    if (obstacle === "damaged") choices.push([t("Download them and start afresh"), afresh]);
    showNotice("saving", words(JSON.parse(advice)), choices);
  } else {
    const text =
      obstacle === "full"
        ? t("This browser could not save, as it has no room. Free some space and try again.")
        : t("This browser could not save. Close the game’s other tabs and try again.");
    showNotice("saving", sentences(text, KEEPING), [TRY_AGAIN, unsaved]);
  }
}
