/** What all dialogs and menus share: opening, closing, and queueing their work. */

import { enqueue } from "../host/queue.js";
import { dispatch, state, watch } from "../store.js";
import { all, byId, targetOf } from "./dom.js";

/** @type {Map<string, () => unknown>} */
const preparations = new Map();

/**
 * @param {string} id
 * @param {() => unknown} prepare Runs each time.
 */
export function beforeOpening(id, prepare) {
  preparations.set(id, prepare);
}

/** @param {string} id */
export function openDialog(id) {
  const prepare = preparations.get(id);
  dispatch("dialogClosed", { id: state.dialog });
  if (!prepare) return dispatch("dialogOpened", { id });
  // A dialog that shows the game's state waits for the gestures made before it.
  enqueue(async () => {
    await prepare();
    dispatch("dialogOpened", { id });
  });
}

/**
 * Queues a dialog's work, and then closes it. After a refusal it stays, with what was typed.
 *
 * @param {() => unknown} work
 * @param {{ stayOpen?: boolean }} [how]
 */
export function submit(work, { stayOpen = false } = {}) {
  const { dialog, dialogsAnswered } = state;
  void enqueue(async () => {
    // While the host is slow, the dialog can be answered twice.
    if (state.dialogsAnswered !== dialogsAnswered) return;
    dispatch("alertWithdrawn");
    await work();
    if (stayOpen) return;
    dispatch("dialogAnswered");
    dispatch("dialogClosed", { id: dialog });
  });
}

/** Each opens on its first screen, however it was left. @param {HTMLDialogElement} dialog */
function show(dialog) {
  for (const fold of all("details[data-starts-shut]", dialog)) fold.removeAttribute("open");
  dialog.showModal();
}

/** @type {(now: import("../store.js").State, before: typeof now) => void} */
function drawScreens(now, before) {
  if (before.menu && before.menu !== now.menu) byId(before.menu).togglePopover(false);
  if (before.dialog && before.dialog !== now.dialog) byId(before.dialog, HTMLDialogElement).close();
  if (now.dialog && now.dialog !== before.dialog) show(byId(now.dialog, HTMLDialogElement));
  if (now.menu && now.menu !== before.menu) byId(now.menu).togglePopover(true);
}

/** The browser closes them too, on Esc or a phone's Back. */
function hearOfClosings() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const closed = () => dispatch("dialogClosed", { id: dialog.id });
    // A file picker's "cancel" comes this way too.
    dialog.addEventListener("cancel", ({ target }) => target === dialog && closed());
    dialog.addEventListener("close", () => dialog.open || closed());
  }
  for (const menu of all("[popover]")) {
    menu.addEventListener("toggle", () => {
      if (state.menu === menu.id && !menu.matches(":popover-open")) dispatch("menuClosed");
    });
  }
}

/** @param {MouseEvent} event */
function hearClick(event) {
  const dialog = targetOf(event, "[data-opens]")?.dataset.opens;
  const menu = targetOf(event, "[popovertarget]")?.getAttribute("popovertarget");
  if (dialog) openDialog(dialog);
  if (targetOf(event, "[data-closes]")) dispatch("dialogClosed", { id: state.dialog });
  if (!menu) return;
  event.preventDefault();
  dispatch("menuToggled", { id: menu });
}

/** Call it after the features' own `setUp`, so that a screen is filled before it opens. */
export function setUp() {
  watch(({ dialog, menu }) => [dialog, menu], drawScreens);
  hearOfClosings();
  document.addEventListener("click", hearClick);
  document.addEventListener("focusin", (event) => {
    if (state.menu && !targetOf(event, "[popover], [popovertarget]")) dispatch("menuClosed");
  });
  document.addEventListener("submit", (event) => event.preventDefault());
}
