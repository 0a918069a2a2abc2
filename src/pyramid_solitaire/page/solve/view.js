/** The Solve screen: shows one of its faces, and listens to its buttons and keys. */

import { GAP, UNKNOWN } from "../host/protocol.js";
import { dispatch, state, watch } from "../store.js";
import { latinKey } from "../text/keys.js";
import { all, byId, isOnScreen, onClick, targetOf } from "../ui/dom.js";
import { keepInBrowser, keepInTab } from "../ui/kept.js";
import { beforeOpening, openDialog } from "../ui/screens.js";
import {
  change,
  edit,
  enter,
  fetchAnswer,
  playEntry,
  read,
  solveAfter,
  step,
  turns,
} from "./actions.js";
import { drawAnswer } from "./answer-view.js";
import { buildKeypad, drawEntry, drawKeypad } from "./entry-view.js";
import { isBetweenAnswers } from "./following.js";
import { promptOf } from "./prompts.js";
import { DIALOG, faceOf } from "./state.js";
import { faultyCount } from "./tally.js";
import { readKey } from "./typing.js";

/** @import { State } from "../store.js" */

const KEPT = /** @type {const} */ ([
  ["entry", keepInBrowser, "pyramid-solve-1"],
  ["cleared", keepInBrowser, "pyramid-solve-1-cleared"],
  ["isPasting", keepInTab, "pasting"],
  ["pastedText", keepInTab, "pasted text"],
]);

const FIELDS = "input, select, textarea";
const COUNTS = { target: "solve-target", soFar: "solve-so-far" };

const dialog = byId(DIALOG);
const pasted = byId("pasted", HTMLTextAreaElement);

/** @type {(now: State, before: State) => void} */
function draw({ solve, view }, before) {
  if (!view) return;
  const { entry, isListing } = solve;
  const focused = document.activeElement;
  dialog.dataset.face = faceOf(solve);
  byId("list-steps").ariaPressed = `${dialog.classList.toggle("listing", isListing)}`;
  byId("why-short").hidden = solve.prompt !== "why short";
  byId("solve-prompt").textContent = promptOf(solve);
  if (pasted.value !== solve.pastedText) pasted.value = solve.pastedText;
  const isChanged = entry !== before.solve.entry || isListing !== before.solve.isListing;
  if (isChanged && !isBetweenAnswers(solve)) {
    drawKeypad(entry);
    const wanted = entry.isFollowing ? drawAnswer(solve) : drawEntry(solve, before.solve.entry);
    // The cards are not scrolled to while a count is typed above them.
    for (const each of focused?.matches("input") ? [] : wanted)
      each?.scrollIntoView({ block: "nearest" });
  }
  if (before.dialog === DIALOG && focused?.isConnected && !isOnScreen(focused)) refocus();
}

function refocus() {
  const wanted =
    "#pasted, button[aria-current=true], #keypad button, #next-board, #solve-next, footer button";
  all(wanted, dialog).find(isOnScreen)?.focus({ preventScroll: true });
}

const [erase, back, next] = [() => edit("erase"), () => step("step back"), () => step("step on")];

/** @param {boolean} haveGone */
const explainShortStock = (haveGone) =>
  solveAfter(() => dispatch("shortStockExplained", { haveGone }));

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "key-erase": erase,
  "key-gone": () => enter(GAP),
  "key-unknown": () => enter(UNKNOWN),
  "key-clear": () => edit("clear"),
  "key-shift": () => edit("shift"),
  "key-paste": () => edit("paste"),
  "stop-pasting": () => edit("stop pasting"),
  "read-pasted": () => read(state.solve.pastedText),
  "reverse-stock": () => edit("reverse"),
  "next-pile": () => edit("next pile"),
  "forget-steps": () => edit("forget steps"),
  "undo-paste": () => edit("restore"),
  "solve-now": solveNow,
  "short-gone": () => explainShortStock(true),
  "short-unseen": () => explainShortStock(false),
  "play-entry": playEntry,
  "edit-entry": () => edit("stop following"),
  "solve-next": next,
  "solve-back": back,
  "solve-alternative": () => step("alternative"),
  "next-board": () => edit("next board"),
  "list-steps": () => dispatch("listSwitched"),
};

/** @type {Record<string, Record<string, (() => void) | undefined> | undefined>} */
const KEYS = {
  entering: {
    Backspace: erase,
    ArrowLeft: () => edit("cursor back"),
    ArrowRight: () => edit("cursor on"),
  },
  following: { ArrowLeft: back, ArrowRight: next },
  asking: { ArrowLeft: back, Backspace: back },
};

/** Returns whether the key was part of a rank. Any other key, or "", ends the typing. @param {string} key */
function type(key) {
  const { tokens, lastKey } = readKey(state.solve.lastKey, key);
  if (lastKey !== state.solve.lastKey) dispatch("rankKeyTyped", { lastKey });
  // Or Enter, after the last card, would press whichever key was last clicked.
  if (lastKey && faceOf(state.solve) === "entering") refocus();
  tokens.forEach(enter);
  return lastKey !== "";
}

/** @param {KeyboardEvent} event */
function hearKey(event) {
  const [face, key] = [faceOf(state.solve), latinKey(event)];
  if (!key || event.ctrlKey || event.metaKey || event.altKey || targetOf(event, FIELDS)) return;
  if (key === "Shift" || (event.repeat && key.length === 1)) return;
  const isTyping = (face === "entering" || face === "asking") && type(key);
  const action = KEYS[face]?.[key];
  if (isTyping || action) event.preventDefault();
  action?.();
}

/** @param {MouseEvent} event */
function goOnIfAnswerTapped(event) {
  const isOnAnswer = targetOf(event, ".content, #solve-side") && !targetOf(event, "button");
  if (!isOnAnswer || faceOf(state.solve) !== "following") return;
  const item = targetOf(event, "#step-list > [aria-current=false]");
  if (item) change(() => dispatch("stepPicked", { index: all("#step-list > li").indexOf(item) }));
  else next();
}

function solveNow() {
  solveAfter(() => dispatch("solvePressed"));
  const faulty = faultyCount(state.solve.entry);
  if (faulty) byId(COUNTS[faulty]).focus();
}

function listenToCounts() {
  for (const [name, id] of Object.entries(COUNTS)) {
    const box = byId(id, HTMLInputElement);
    box.addEventListener("input", () =>
      change(() => dispatch("solveChoiceMade", { [name]: box.value })),
    );
    box.addEventListener("focus", () => box.select());
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      refocus();
    });
  }
  // Safari leaves the focus in the box when a button is tapped, and its keyboard over our own.
  for (const id of ["keypad", "entry-cards"])
    byId(id).addEventListener(
      "click",
      () => document.activeElement?.matches("input") && refocus(),
      { capture: true },
    );
}

function prepare() {
  const isReloaded = history.state === DIALOG;
  dispatch("solveOpened", { rules: isReloaded ? undefined : state.view?.settings.rules });
  if (state.solve.needsAnswer) turns.take(() => fetchAnswer().finally(refocus));
}

/** @param {State} now */
function noteIfOpen(now) {
  history.replaceState(now.dialog === DIALOG ? DIALOG : null, "");
  if (now.dialog !== DIALOG) turns.cancel();
}

export function setUp() {
  buildKeypad();
  for (const [part, keep, name] of KEPT)
    keep(
      name,
      ({ solve }) => solve[part],
      (kept) => dispatch("solveRestored", { [part]: kept }),
    );
  watch(({ solve }) => [solve], draw);
  watch((each) => [each.dialog === DIALOG], noteIfOpen);
  beforeOpening(DIALOG, prepare);
  for (const [id, action] of Object.entries(BUTTONS)) onClick(id, action);
  for (const name of ["rules", "redeals", "aim"]) {
    const select = byId(`solve-${name}`, HTMLSelectElement);
    select.addEventListener("change", () =>
      change(() => dispatch("solveChoiceMade", { [name]: select.value })),
    );
  }
  listenToCounts();
  dialog.addEventListener("click", goOnIfAnswerTapped, { capture: true });
  dialog.addEventListener("keydown", hearKey);
  dialog.addEventListener("click", () => type(""), { capture: true });
  // Turning the phone can put the card that is asked for out of sight.
  addEventListener("resize", () =>
    dialog.querySelector("#entry-cards [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
  );
  pasted.placeholder = "10c\n7c 10d\n7h Jd 4c\n…";
  pasted.addEventListener("input", () => dispatch("textPasted", { text: pasted.value }));
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || state.dialog !== DIALOG || faceOf(state.solve) !== "entering") return;
    if (targetOf(event, "input")) return;
    // The box has the focus by then, and the browser would paste into it as well.
    event.preventDefault();
    read(text);
  });
}

/** A phone often reloads the page while the other game is in front. */
export function reopen() {
  if (history.state === DIALOG) openDialog(DIALOG);
}
