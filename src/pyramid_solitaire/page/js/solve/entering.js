/** The Solve screen while cards are entered. */

import { button, byId, html } from "../dom.js";
import { PRESETS } from "../host/protocol.js";
import { currentView } from "../host/state.js";
import { pileTitle } from "../table/piles.js";
import { termsOf } from "../text/rules.js";
import { capitalised, cardValue, counted, RANKS, spokenRank } from "../text/words.js";
import {
  canRestore,
  countOf,
  entry,
  inPiles,
  isBegun,
  isWholeDeal,
  moveCursor,
  openIn,
  pileSizes,
  redealChoices,
  rulesNow,
  STOCK_SIZE,
  setRules,
  stillToEnter,
  variant,
} from "./entry.js";
import { isInserting, shiftOnOffer } from "./shifting.js";
import { inRows, placeName, showToken } from "./tiles.js";

/** @import { Place } from "./entry.js" */

/** @param {string} part */
function headingOf(part) {
  if (part === "discard") return "Cards that have gone";
  if (!variant().draw) return "Piles, row by row: their tops come last";
  return `${capitalised(pileTitle(part))}, top card first`;
}

const rules = byId("solve-rules", HTMLSelectElement);
const redeals = byId("solve-redeals", HTMLSelectElement);
const aim = byId("solve-aim", HTMLSelectElement);

/** @param {Place} place */
export function nameOf({ part, index }) {
  const { draw, piles } = variant();
  if (part === "pyramid") return placeName(index);
  if (part === "stock" && !draw)
    return `pile ${(index % piles) + 1}, row ${Math.floor(index / piles) + 1}`;
  return `${pileTitle(part)} card ${index + 1}`;
}

const cursorTile = () =>
  /** @type {HTMLElement | null} */ (byId("entry-cards").querySelector("[aria-current=true]"));

/**
 * @param {() => void} redraw
 * @returns What is to be filled in, to bring into view: the most urgent last.
 */
export function drawEntry(redraw) {
  const hadCursor = cursorTile() !== null;
  const hadFocus = document.activeElement?.matches("button.tile");
  const { cursor, parts } = entry;
  /** @type {(part: string, length: number) => HTMLElement[]} */
  const tilesOf = (part, length) =>
    Array.from({ length }, (_, index) => {
      const [open, pastCursor] = [openIn(part), index - (cursor?.index ?? 0)];
      const inPile = index - Math.min(Math.max(pastCursor, 0), open);
      const isOpen = pastCursor >= 0 && pastCursor < open;
      const token = (!isOpen && parts[part][inPile]) || "";
      const pick = () => {
        if (!isOpen) moveCursor({ part, index: inPile });
        redraw();
      };
      const tile = showToken(
        button("", pick, { "data-repeats": "" }),
        token,
        nameOf({ part, index }),
      );
      const isCursor = cursor?.part === part && cursor.index === index;
      tile.ariaCurrent = `${isCursor}`;
      tile.autofocus = isCursor;
      // The arrow keys reach the rest.
      tile.tabIndex = isCursor || index === 0 ? 0 : -1;
      tile.classList.toggle("too-many", RANKS.includes(token[0]) && countOf(token[0]) > 4);
      return tile;
    });
  const piles = Object.entries(pileSizes()).flatMap(([part, length]) => [
    html("h3", {}, headingOf(part)),
    html(
      "div",
      { class: variant().draw ? "tile-pile" : "tile-pile dealt" },
      ...tilesOf(part, length),
    ),
  ]);
  byId("entry-cards").replaceChildren(
    ...inRows(tilesOf("pyramid", parts.pyramid.length)),
    ...piles,
  );
  const current = cursorTile();
  if (hadFocus) (current ?? byId("solve-now")).focus({ preventScroll: true });
  drawChoices();
  byId("paste-piles").textContent = howToPastePiles();
  byId("key-clear").textContent = canRestore() ? "Restore" : "Clear";
  byId("steps-made").hidden = !entry.followed.length;
  byId("steps-made-note").textContent = `${counted(entry.followed.length, "step")} made.`;
  byId("paste-made").hidden = !(entry.note || entry.hasReplaced);
  byId("paste-made-note").textContent = entry.note || "Pasted in place of your cards.";
  byId("undo-paste").hidden = !entry.hasReplaced;
  byId("play-entry").hidden = !isWholeDeal();
  // Three keys share one place.
  const isInPiles = variant().draw > 0 && cursor?.part !== "pyramid";
  const hasNextPile = isInPiles && cursor !== null && (isBegun() || inPiles() < STOCK_SIZE);
  const canReverse = isInPiles && !hasNextPile && parts.stock.length > 1;
  byId("next-pile").hidden = !hasNextPile;
  byId("reverse-stock").hidden = !canReverse;
  byId("key-gone").hidden = canReverse || hasNextPile;
  const shift = shiftOnOffer();
  byId("key-paste").hidden = shift !== undefined;
  byId("key-shift").hidden = !shift;
  byId("key-shift").textContent = shift ?? "";
  byId("solve-prompt").textContent = prompt(canReverse);
  // The redeals are asked for last, and would be missed below the fold.
  const isInLastPiles = cursor ? !["pyramid", "stock"].includes(cursor.part) : hadCursor;
  return [isInLastPiles ? byId("redeals-field") : null, current];
}

function howToPastePiles() {
  const { draw, pile_names: names } = variant();
  if (!draw) return "give the piles as three rows of eight, after “Piles:”.";
  const labels = names.map((name) => `“${capitalised(pileTitle(name)).replace(" ", "\u00a0")}:”`);
  return `start the piles with ${labels.join(", ")} and “Stock:”.`;
}

/** A short stock may be the start of one, or all that is left of it. Only the player knows. */
export function askWhyShort() {
  const missing = STOCK_SIZE - entry.parts.stock.length;
  const rest = missing === 1 ? "is the other one" : `are the other ${missing}`;
  byId("solve-prompt").textContent = `A stock has ${STOCK_SIZE} cards. Where ${rest}?`;
  byId("why-short").hidden = false;
  cursorTile()?.scrollIntoView({ block: "nearest" });
}

const extraRank = () => [...RANKS].find((rank) => countOf(rank) > 4);

/** For a key that has no place to go to. */
export function askForPlace() {
  if (!extraRank()) byId("solve-prompt").textContent = "First pick the card to change.";
}

/** @param {boolean} canReverse */
function prompt(canReverse) {
  const extra = extraRank();
  if (extra && !isInserting())
    return `There are too many ${spokenRank(cardValue(extra))}s. Pick a wrong one to change it.`;
  const top = spokenRank(cardValue(entry.parts.stock[0] ?? ""));
  if (!entry.cursor)
    return top && canReverse
      ? `The stock’s top card is the ${top}. If not, Reverse it.`
      : "Pick a card to change it, or press Solve.";
  const { part, index } = entry.cursor;
  const place = nameOf(entry.cursor);
  if (isInserting()) return `Enter the card to go in at ${place}.`;
  if (entry.parts[part][index]) return `Change ${place}.`;
  if (part === "discard" && stillToEnter() > 0)
    return `Enter the cards that have gone: ${stillToEnter()} more.`;
  if (part === "pyramid" || !variant().draw) return `Enter ${place}.`;
  const isLastPile = part === Object.keys(pileSizes()).at(-1);
  return `Enter ${place}, or press ${isBegun() && !isLastPile ? "Next pile" : "Solve"}.`;
}

function drawChoices() {
  const { Relaxed, ...others } = PRESETS;
  const view = currentView();
  const titles = new Map(
    Object.entries({ Relaxed, ...others }).map(([title, name]) => [name, title]),
  );
  if (!titles.has(view.settings.rules)) titles.set(view.settings.rules, "Own rules");
  if (!titles.has(entry.rules)) titles.set(entry.rules, entry.rulesTitle);
  offer(rules, [...titles], entry.rules);
  const fewer = redealChoices();
  offer(
    redeals,
    fewer.map((choice) => [choice, choice]),
    termsOf(rulesNow()).redeals,
  );
  byId("redeals-field").hidden = !isBegun() || fewer.length < 2;
  // Only while it shows, so that Options has the one control called Redeals.
  byId("redeals-label").textContent = byId("redeals-field").hidden ? "Left" : "Redeals left";
  const ranks = [...RANKS].map((rank) => [rank, `Most ${spokenRank(cardValue(rank))}s`]);
  offer(aim, [["", "Aim to win"], ["points", "Most points"], ...ranks], entry.aim);
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value and its text.
 * @param {string} chosen
 */
function offer(select, choices, chosen) {
  select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  select.value = chosen;
}

/** @param {() => void} redraw */
export function listenToChoices(redraw) {
  for (const select of [rules, redeals, aim]) {
    select.addEventListener("change", () => {
      if (select === rules) setRules(rules.value);
      if (select === redeals) entry.redeals = redeals.value;
      Object.assign(entry, { aim: aim.value, mustWin: false, note: "" });
      redraw();
    });
  }
}
