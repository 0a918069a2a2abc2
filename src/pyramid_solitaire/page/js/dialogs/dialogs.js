/** What all dialogs share: opening, closing, and queueing their work. */

import { byId, openedDialog, targetOf } from "../dom.js";
import { enqueue } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { withdrawComplaints } from "../text/messages.js";

/** @type {Map<string, (from?: string) => unknown>} */
const preparations = new Map();

let submitted = 0;

export const dialogIsOpen = () => openedDialog() !== null;

export const menuIsOpen = () => document.querySelector("#table :popover-open") !== null;

const closeDialog = () => openedDialog()?.close();

/**
 * @param {string} id
 * @param {(from?: string) => unknown} prepare Fills it each time. `from` is the dialog it replaces.
 */
export function onOpen(id, prepare) {
  preparations.set(id, prepare);
}

/** @param {string} id */
export function openDialog(id) {
  const from = openedDialog()?.id;
  closeDialog();
  const prepare = preparations.get(id);
  const show = () => {
    if (!dialogIsOpen()) byId(id, HTMLDialogElement).showModal();
    withdrawComplaints();
  };
  // A dialog that shows the game's state waits for the gestures made before it.
  if (!prepare) show();
  else {
    enqueue(async () => {
      await prepare(from);
      show();
    });
  }
}

/**
 * Queues a dialog's work, and then closes it. After a refusal it stays, with what was typed.
 *
 * @param {() => Promise<unknown>} work
 * @param {{ stayOpen?: boolean, refused?: (refusal: Refusal) => void }} [how]
 */
export function submit(work, { stayOpen = false, refused } = {}) {
  const [dialog, before] = [openedDialog(), submitted];
  void enqueue(async () => {
    // While the host is slow, the dialog can be answered twice.
    if (submitted !== before) return;
    withdrawComplaints();
    try {
      await work();
    } catch (error) {
      if (error instanceof Refusal) refused?.(error);
      throw error;
    }
    if (stayOpen) return;
    submitted++;
    dialog?.close();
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
