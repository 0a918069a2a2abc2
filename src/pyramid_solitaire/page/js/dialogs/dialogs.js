/** What all dialogs share: opening, closing, and showing a refusal in place. */

import { byId, targetOf } from "../dom.js";
import { enqueue, report } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { withSpokenCards } from "../text/messages.js";

/** @type {Map<string, () => unknown>} */
const preparations = new Map();

/** @returns {HTMLDialogElement | null} */
const openedDialog = () => document.querySelector("dialog[open]");

export const dialogIsOpen = () => openedDialog() !== null;

export const menuIsOpen = () => byId("more-menu").matches(":popover-open");

export const closeDialog = () => openedDialog()?.close();

/**
 * @param {string} id
 * @param {() => unknown} prepare Fills the dialog each time it opens.
 */
export function onOpen(id, prepare) {
  preparations.set(id, prepare);
}

/** @param {string} id */
export function openDialog(id) {
  closeDialog();
  const prepare = preparations.get(id);
  const show = () => {
    if (!dialogIsOpen()) byId(id, HTMLDialogElement).showModal();
    showDialogError("");
  };
  // A dialog that shows the game's state waits for the gestures made before it.
  if (!prepare) show();
  else {
    enqueue(async () => {
      await prepare();
      show();
    });
  }
}

/** @param {string} text */
export function showDialogError(text) {
  openedDialog()
    ?.querySelector(".error")
    ?.replaceChildren(...withSpokenCards(text));
}

/**
 * Queues a dialog's work. A refusal is shown in the dialog, which keeps what was typed.
 *
 * @param {() => Promise<unknown>} work
 * @param {{ stayOpen?: boolean, refused?: (refusal: Refusal) => void }} [how]
 */
export function submit(work, { stayOpen = false, refused } = {}) {
  enqueue(async () => {
    try {
      showDialogError("");
      await work();
      if (!stayOpen) closeDialog();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.view || error.code === "offline") report(error);
      refused?.(error);
      showDialogError(error.view ? `${error.message} Please try again.` : error.message);
    }
  });
}

export function listenToDialogs() {
  document.addEventListener("click", (event) => {
    const id = targetOf(event, "[data-opens]")?.dataset.opens;
    if (id) openDialog(id);
    if (targetOf(event, "[data-closes]")) closeDialog();
  });
  document.addEventListener("submit", (event) => event.preventDefault());
}
