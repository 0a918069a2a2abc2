/** Draws the Solve screen while cards are entered. */

import { GAP, PRESETS, UNKNOWN } from "../host/protocol.js";
import { currentView } from "../host/views.js";
import { dispatch } from "../store.js";
import { cardValue, RANKS, rankName, spokenRank, spokenRanks } from "../text/cards.js";
import { redealsName, termsOf } from "../text/rules.js";
import { t, tn, words } from "../text/translate.js";
import { button, byId, html, setChoices, setEnabled } from "../ui/dom.js";
import { change, enter } from "./actions.js";
import {
  countOf,
  isBegun,
  isStockToLearn,
  isWholeDeal,
  pileSizes,
  redealChoices,
  rulesNow,
  tilesIn,
  variant,
} from "./entry.js";
import { headingOf, howToPaste, nameOf, pileKeyOf } from "./prompts.js";
import { canRestore } from "./replacing.js";
import { shiftOnOffer } from "./shifting.js";
import { inRows, showToken } from "./tiles.js";
import { fits } from "./typing.js";

/** @import { Entry } from "./entry.js" */

const SHIFTS = { insert: t("Insert"), "close up": t("Close up") };
const HOW_TO_LEARN_THE_STOCK = t("To see it, draw through it, then undo.");

const rankKeys = [...RANKS].map((rank) => button("", () => enter(rank), { "data-repeats": "" }));

export const buildKeypad = () => byId("keypad").prepend(...rankKeys);

/** @param {Entry} entry */
export function drawKeypad(entry) {
  rankKeys.forEach((key, index) => {
    const count = countOf(entry, RANKS[index]);
    key.title = tn("{count} of 4 typed", "{count} of 4 typed", count);
    key.dataset.count = `${Math.min(count, 5)}`;
    key.replaceChildren(
      html("b", { "aria-hidden": "true" }, rankName(index + 1)),
      html("small", { "aria-hidden": "true" }, `${count}/4`),
      html("span", { class: "unseen" }, spokenRank(index + 1)),
    );
  });
  setEnabled(byId("key-gone"), fits(entry, GAP));
  setEnabled(byId("key-unknown"), fits(entry, UNKNOWN));
}

/** @type {(entry: Entry, part: string) => HTMLElement[]} */
const tilesOf = (entry, part) =>
  tilesIn(entry, part).map(({ place, token, isOpen, isCursor }, index) => {
    const pick = () => isOpen || change(() => dispatch("placePicked", { place }));
    const tile = button("", pick, { "data-repeats": "", "data-standing": "" });
    showToken(tile, token, nameOf(entry, { part, index }));
    tile.ariaCurrent = `${isCursor}`;
    tile.autofocus = isCursor;
    // The arrow keys reach the rest.
    tile.tabIndex = isCursor || index === 0 ? 0 : -1;
    tile.classList.toggle("too-many", RANKS.includes(token[0]) && countOf(entry, token[0]) > 4);
    return tile;
  });

/**
 * @param {import("./state.js").Solve} solve
 * @param {Entry} before
 * @returns What is to be filled in, to bring into view: the most urgent last.
 */
export function drawEntry(solve, before) {
  const { entry } = solve;
  const hadFocus = document.activeElement?.matches("button.tile");
  const look = { class: variant(entry).draw ? "tile-pile" : "tile-pile dealt" };
  const piles = Object.keys(pileSizes(entry)).flatMap((part) => [
    html("h3", {}, headingOf(entry, part)),
    part === "stock" && isStockToLearn(entry) ? html("small", {}, HOW_TO_LEARN_THE_STOCK) : "",
    html("div", look, ...tilesOf(entry, part)),
  ]);
  const pyramid = inRows(tilesOf(entry, "pyramid"));
  byId("entry-cards").replaceChildren(...pyramid, ...piles);
  /** @type {HTMLElement | null} */
  const current = byId("entry-cards").querySelector("[aria-current=true]");
  if (hadFocus) (current ?? byId("solve-now")).focus({ preventScroll: true });
  drawChoices(entry);
  drawChallenge(entry);
  drawButtons(solve);
  // The redeals are asked for last, and would be missed below the fold.
  const isInLastPiles = entry.cursor
    ? !["pyramid", "stock"].includes(entry.cursor.part)
    : before.cursor;
  return [isInLastPiles ? byId("redeals-field") : null, current];
}

/** @param {import("./state.js").Solve} solve */
function drawButtons(solve) {
  const { entry } = solve;
  const [steps, shift, pileKey] = [entry.followed.length, shiftOnOffer(entry), pileKeyOf(entry)];
  byId("paste-note").textContent = howToPaste(entry);
  byId("key-clear").textContent = canRestore(solve) ? t("Restore") : t("verb|Clear");
  byId("steps-made").hidden = !steps;
  byId("steps-made-note").textContent = tn("{count} step made.", "{count} steps made.", steps);
  byId("paste-made").hidden = !(entry.note || entry.hasReplaced);
  byId("paste-made-note").textContent = entry.note || t("Pasted in place of your cards.");
  byId("undo-paste").hidden = !entry.hasReplaced;
  byId("play-entry").hidden = !isWholeDeal(entry);
  for (const id of ["next-pile", "reverse-stock", "key-gone"]) byId(id).hidden = id !== pileKey;
  byId("key-paste").hidden = shift !== undefined;
  byId("key-shift").hidden = !shift;
  byId("key-shift").textContent = shift ? SHIFTS[shift] : "";
}

/** @param {Entry} entry */
function drawChoices(entry) {
  const presets = [PRESETS.relaxed, ...Object.values(PRESETS)];
  const titles = new Map(presets.map(({ rules, title }) => [rules, words(title)]));
  const own = currentView().settings.rules;
  if (!titles.has(own)) titles.set(own, t("Own rules"));
  if (!titles.has(entry.rules)) titles.set(entry.rules, entry.rulesTitle);
  offer("solve-rules", [...titles], entry.rules);

  const fewer = redealChoices(entry).map((choice) => [choice, redealsName(choice)]);
  const asksRedeals = isBegun(entry) && fewer.length > 1;
  offer("solve-redeals", fewer, termsOf(rulesNow(entry)).redeals);
  byId("redeals-field").hidden = !asksRedeals;
  // Only while it shows, so that Options has the one control called Redeals.
  byId("redeals-label").textContent = asksRedeals ? t("Redeals left") : t("remaining|Left");
}

/** @param {Entry} entry */
function drawChallenge({ aim, target, soFar }) {
  const ranks = [...RANKS].map((rank) => [
    rank,
    t("Remove {ranks}", { ranks: spokenRanks(cardValue(rank)) }),
  ]);
  const others = [
    ["", t("Aim to win")],
    ["boards", t("Clear boards")],
    ["points", t("Earn points")],
  ];
  offer("solve-aim", [...others, ...ranks], aim);
  byId("solve-counts").hidden = !aim;
  fill("solve-target", target, aim === "boards" ? "" : t("amount|Most"));
  fill("solve-so-far", soFar, "0");
}

/** @type {(id: string, text: string, placeholder: string) => void} */
function fill(id, text, placeholder) {
  const box = byId(id, HTMLInputElement);
  if (box.value !== text) box.value = text;
  box.placeholder = placeholder;
}

/** @type {(id: string, choices: string[][], chosen: string) => void} */
function offer(id, choices, chosen) {
  const select = byId(id, HTMLSelectElement);
  setChoices(select, choices);
  select.value = chosen;
}
