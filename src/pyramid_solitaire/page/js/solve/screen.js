/** The Solve screen: which of its three faces shows, and what its buttons and keys do. */

import { chosenGame } from "../dialogs/choose-deal.js";
import { onOpen, submit } from "../dialogs/dialogs.js";
import { byId, targetOf } from "../dom.js";
import { write } from "../host/queue.js";
import { tabNote } from "../host/tab-notes.js";
import { complain, withdrawComplaints } from "../text/messages.js";
import { termsOf } from "../text/rules.js";
import { counted } from "../text/words.js";
import { askForPlace, askWhyShort, drawEntry, listenToChoices, nameOf } from "./entering.js";
import * as typed from "./entry.js";
import * as following from "./following.js";
import { buildKeypad, drawKeypad, endTyping, fits, isAfterOne, tokensOf } from "./keypad.js";
import { ask, cancelQuestions, inTurn } from "./questions.js";
import { erase, insert, isInserting, shift } from "./shifting.js";

const dialog = byId("solve-dialog", HTMLDialogElement);
const pasted = byId("pasted", HTMLTextAreaElement);
const pastedText = tabNote("pasted text", "");
const isPasting = tabNote("pasting", false);

function draw() {
  const { isFollowing, cursor } = typed.entry;
  const focused = document.activeElement;
  const face = isFollowing ? (following.isAsking() ? "asking" : "following") : "entering";
  dialog.dataset.face = isPasting.get() ? "pasting" : face;
  byId("why-short").hidden = true;
  drawKeypad(cursor?.part);
  if (isFollowing) following.drawAnswer();
  const wanted = isFollowing ? [dialog.querySelector("li[aria-current=true]")] : drawEntry(change);
  if (dialog.open) for (const each of wanted) each?.scrollIntoView({ block: "nearest" });
  if (dialog.open && focused?.isConnected && !focused.getClientRects().length) refocus();
  typed.save();
}

function drawAndFocus() {
  draw();
  refocus();
}

function refocus() {
  const wanted = "#pasted, button[aria-current=true], #keypad button, #solve-next, footer button";
  const shown = [...dialog.querySelectorAll(wanted)].find((each) => each.getClientRects().length);
  if (shown instanceof HTMLElement) shown.focus({ preventScroll: true });
}

/** @param {() => void} [edit] */
function change(edit) {
  cancelQuestions();
  edit?.();
  withdrawComplaints();
  draw();
}

/** @param {() => Promise<unknown>} work Asks the host, in its turn. */
const consult = (work) => inTurn(work, draw);

/** @param {string} token */
function press(token) {
  if (following.isAsking()) {
    if (token.length === 1) consult(() => following.nameCard(token));
  } else if (fits(token, typed.entry.cursor?.part))
    change(() => (isInserting() ? insert : typed.type)(token));
  else if (!typed.entry.cursor) askForPlace();
}

function solve() {
  const [{ cursor }, empty] = [typed.entry, typed.firstEmpty()];
  if (cursor?.open) {
    complain(`Enter ${nameOf(cursor)} first, or press Close up.`);
    return;
  }
  if (empty && (empty.part === "pyramid" || !typed.variant().draw)) {
    change(() => typed.moveCursor(empty));
    complain(`Enter ${nameOf(empty)} first, or mark it as gone.`);
    return;
  }
  if (typed.needsDiscard() && typed.stillToEnter() > 0) {
    change(() => typed.moveCursor({ part: "discard", index: Infinity }));
    const missing = `${counted(typed.stillToEnter(), "card")} ${typed.stillToEnter() > 1 ? "are" : "is"} missing.`;
    complain(`${missing} To work out those unseen, all the others are needed, gone ones too.`);
    return;
  }
  if (!typed.mayBeBegun()) {
    solveAsEntered();
    return;
  }
  change();
  askWhyShort();
}

function solveAsEntered() {
  typed.completeStock();
  // A refusal leaves the cursor where it was, unless the stock has just been filled past it.
  const cursor = typed.isBegun() ? typed.entry.cursor : null;
  change(() => Object.assign(typed.entry, { cursor, named: [] }));
  byId("solve-prompt").textContent = "Solving…";
  consult(async () => {
    await following.resume();
    Object.assign(typed.entry, { cursor: null, note: "", hasReplaced: false });
  });
}

/** @param {string} text */
function keepPasted(text) {
  pasted.value = text;
  pastedText.set(text);
}

/** @param {string} text */
function read(text) {
  cancelQuestions();
  keepPasted(text);
  inTurn(takePasted, () => {
    draw();
    byId("paste-made").scrollIntoView({ block: "nearest" });
  });
}

async function takePasted() {
  isPasting.set(true);
  const before = typed.entry.rules;
  const found = await ask("solve/read", { text: pasted.value, rules: before });
  typed.replaceCards(found.parts);
  typed.takeRules(found);
  const { entry } = typed;
  if (entry.rules !== before)
    entry.note = `Rules changed to ${found.rules_title}, to suit the text.`;
  else if (entry.redeals) entry.note = `Redeals left: ${entry.redeals}, as the text says.`;
  entry.note = `${found.caution} ${entry.note}`.trim();
  keepPasted("");
  isPasting.set(false);
}

/** @param {number} places */
function moveBy(places) {
  const tiles = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("button.tile")]);
  const at = tiles.findIndex((tile) => tile.ariaCurrent === "true");
  tiles[
    at < 0 ? tiles.findIndex((tile) => tile.dataset.look === "empty") - 1 : at + places
  ]?.click();
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "key-erase": () => change(erase),
  "key-clear": () => change(typed.canRestore() ? typed.restore : () => typed.replaceCards()),
  "key-shift": () => change(shift),
  "key-paste": () => change(() => isPasting.set(true)),
  "stop-pasting": () => change(() => isPasting.set(false)),
  "read-pasted": () => read(pasted.value),
  "reverse-stock": () => change(typed.reverseStock),
  "next-pile": () => change(typed.nextPile),
  "forget-steps": () => change(() => (typed.entry.followed = [])),
  "undo-paste": () => change(typed.restore),
  "solve-now": solve,
  "short-gone": () => {
    typed.entry.wasBegun = true;
    solveAsEntered();
  },
  "short-unseen": solveAsEntered,
  "play-entry": () =>
    submit(() => write("typed", { parts: typed.partsToSend(), rules: typed.entry.rules })),
  "edit-entry": () => change(typed.stopFollowing),
  "solve-next": () => consult(following.stepOn),
  "solve-back": () => consult(following.stepBack),
  "solve-alternative": () => consult(following.takeAlternative),
  "list-steps": () => {
    byId("list-steps").ariaPressed = `${dialog.classList.toggle("listing")}`;
    draw();
  },
};

/** @type {Record<string, Record<string, (() => void) | undefined> | undefined>} */
const KEYS = {
  entering: {
    Backspace: BUTTONS["key-erase"],
    ArrowLeft: () => moveBy(-1),
    ArrowRight: () => moveBy(1),
  },
  following: { ArrowLeft: BUTTONS["solve-back"], ArrowRight: BUTTONS["solve-next"] },
  asking: { ArrowLeft: BUTTONS["solve-back"], Backspace: BUTTONS["solve-back"] },
};

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const face = dialog.dataset.face ?? "";
  if (event.ctrlKey || event.metaKey || event.altKey || targetOf(event, "select, textarea")) return;
  if (event.key === "Shift" || (event.repeat && event.key.length === 1)) return;
  const takesCards = face === "entering" || face === "asking";
  const { tokens, isTyping } = takesCards ? tokensOf(event.key) : { tokens: [], isTyping: false };
  const action = KEYS[face]?.[event.key];
  if (isTyping || action) event.preventDefault();
  // Or Enter, after the last card, would press whichever key was last clicked.
  if (isTyping && face === "entering") refocus();
  tokens.forEach(press);
  action?.();
  if (isAfterOne()) byId("solve-prompt").textContent = "Now 0 to 3, or a space for an Ace.";
}

export function setUpSolving() {
  buildKeypad(press);
  listenToChoices(change);
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  dialog.addEventListener("keydown", hearKey);
  dialog.addEventListener("click", () => endTyping().forEach(press), { capture: true });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && dialog.open && dialog.dataset.face === "entering") read(text);
  });
  pasted.value = pastedText.get();
  pasted.addEventListener("input", () => pastedText.set(pasted.value));
  dialog.addEventListener("close", () => {
    cancelQuestions();
    typed.save();
    history.replaceState(null, "");
  });
  onOpen("solve-dialog", (from) => {
    const picked = from === "deal-dialog" && typed.isEmpty() ? chosenGame().value : undefined;
    // Pyramid itself keeps the rules that were last used here: Relaxed at first.
    if (picked && termsOf(picked).game !== termsOf(typed.entry.rules).game) typed.setRules(picked);
    following.forgetAnswer();
    draw();
    if (typed.entry.isFollowing) inTurn(following.fetchAnswer, drawAndFocus);
    history.replaceState(dialog.id, "");
  });
}

/** A phone often reloads the page while the other game is in front. */
export const wasSolving = () => history.state === dialog.id;
