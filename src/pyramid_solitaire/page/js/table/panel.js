/** The buttons. Each says what it does in `data-does`, since a phone has some in its menu. */

import { hint } from "../coach/hints.js";
import { findPuzzle, nextPuzzle } from "../coach/puzzles.js";
import { openReview } from "../coach/review.js";
import { byId, setEnabled, setIcon, targetOf } from "../dom.js";
import { playDaily } from "../history/daily.js";
import { FAMILY } from "../host/protocol.js";
import { command, enqueue, write } from "../host/queue.js";
import { say } from "../text/messages.js";
import { canShowGrade, showGrade } from "./facts.js";
import { drawOrRedeal } from "./gestures.js";
import { fanWaste } from "./waste-fan.js";

/** @import { Offer, View } from "../host/protocol.js" */

export const newGame = () => command("new", {});

export const undo = () => enqueue((view) => view.can.undo && write("undo", {}));

export const redo = () => enqueue((view) => view.can.redo && write("redo", {}));

function restart() {
  enqueue(async (view) => {
    if (!view.can.undo) return;
    await write("restart", {});
    say("Back at the start.");
  });
}

function switchSounds() {
  enqueue(({ settings }) => write("options", { switches: { sounds: !settings.sounds } }));
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  new: newGame,
  undo,
  redo,
  restart,
  hint,
  draw: drawOrRedeal,
  daily: playDaily,
  review: openReview,
  grade: showGrade,
  puzzle: () => findPuzzle(),
  "next-puzzle": nextPuzzle,
  sounds: switchSounds,
  // Once the menu has closed.
  fan: () => setTimeout(fanWaste),
};

/** Does what the host has offered: one of these buttons, or else a request. @param {Offer} offer */
export function accept({ does, body }) {
  if (does in ACTIONS && Object.keys(body).length === 0) ACTIONS[does]();
  else command(/** @type {any} */ (does), body);
}

/** @param {string} action */
const buttonsThat = (action) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`[data-does=${action}]`)]);

export function listenToPanel() {
  for (const [name, action] of Object.entries(ACTIONS)) {
    for (const each of buttonsThat(name)) each.addEventListener("click", () => action());
  }
  byId("more-menu").addEventListener("click", (event) => {
    if (targetOf(event, "button:not([data-repeats])")) byId("more-menu").hidePopover();
  });
}

/** @param {View} view */
export function drawPanel(view) {
  const { board, settings } = view;
  const enabled = {
    undo: view.can.undo,
    redo: view.can.redo,
    draw: board.status !== "won",
    hint: view.can.hint,
  };
  for (const [action, isEnabled] of Object.entries(enabled)) {
    for (const each of buttonsThat(action)) setEnabled(each, isEnabled);
  }
  for (const each of buttonsThat("review")) each.hidden = !view.can.review;
  for (const each of buttonsThat("fan")) each.hidden = FAMILY[board.game].draw < 2;
  for (const each of buttonsThat("grade")) each.hidden = !canShowGrade(view);
  byId("draw").classList.toggle("idle", board.no_turn !== null || board.status !== "playing");
  setIcon(byId("draw"), board.legal_moves.includes("redeal") ? "redeal" : "draw");
  byId("sounds").ariaChecked = `${settings.sounds}`;
  setIcon(byId("sounds"), settings.sounds ? "sounds" : "silence");
}
