/** Draws a board: one node for each face-up card. Animation is the difference from the last. */

import { FAMILY } from "../host/protocol.js";
import { rowAndColumn } from "../text/cards.js";
import { cardBack, cardFace } from "../ui/card-face.js";
import { all, byId, html } from "../ui/dom.js";
import { faceOf, retire, travel } from "./animate.js";
import { describePiles, describePlaces } from "./labels.js";
import { isFaceDown, pilesOf } from "./piles.js";

/** @import { Board } from "../host/protocol.js" */

const DEAL_STAGGER_MS = 24;

/** The pyramid's holders, by rows from the apex. */
const places = Array.from({ length: 28 }, (_, place) => {
  const holder = html("button", { type: "button", class: "holder" });
  for (const [name, value] of Object.entries(rowAndColumn(place)))
    holder.style.setProperty(`--${name}`, `${value}`);
  return holder;
});
/** @type {Map<string, HTMLElement>} */
const nodes = new Map();
/** Kept from deal to deal, since each is dozens of elements. @type {Map<string, SVGElement>} */
const pictures = new Map();

/** @param {string} card */
export const nodeOf = (card) => nodes.get(card);

/** Returns the card in a holder: of a fanned pile, the top one. @param {Element} holder */
export const cardIn = (holder) =>
  holder.querySelector("[data-card]:not(.beneath)")?.getAttribute("data-card") ?? undefined;

/**
 * Tells the faces how much of a covered card is in sight, of its 140. CSS cannot divide lengths.
 *
 * @param {ResizeObserverEntry[]} entries
 */
function noteWhatShows([{ contentRect: box }]) {
  const showing = box.width && (box.height / (box.width / 700) - 140) / 6;
  // In steps, so that a longer message seldom changes it.
  if (showing) byId("pyramid").style.setProperty("--measured", `${Math.round(showing / 3) * 3}`);
}

export function buildBoard() {
  byId("pyramid").append(...places);
  new ResizeObserver(noteWhatShows).observe(byId("pyramid"));
  byId("stock").append(html("span", { class: "back" }, cardBack()));
}

/** @param {Board} board */
function layOutPiles({ game }) {
  const { pile_names: names, draw, fanned, is_stock_open: isOpen } = FAMILY[game];
  const table = byId("table");
  table.classList.toggle("many-piles", names.length > 1);
  table.classList.toggle("fanned", fanned > 1);
  table.classList.toggle("face-down", !isOpen);
  table.classList.toggle("stockless", !draw);
  table.style.setProperty("--piles", `${names.length}`);
  table.style.setProperty("--fan-cards", `${fanned}`);
  byId("stock-place").hidden = byId("draw").hidden = !draw;
  for (const slot of byId("dealt").querySelectorAll(".slot")) slot.remove();
  const look = { type: "button", class: "holder slot" };
  byId("dealt").prepend(...names.map((id) => html("button", { ...look, id, "data-slot": id })));
}

/**
 * @param {Board} board
 * @param {Board | undefined} shownBoard
 * @param {boolean} isSameGame Another game's cards are dealt, not moved.
 * @returns {() => void} It sets the cards in motion.
 */
export function drawBoard(board, shownBoard, isSameGame) {
  const dealing = !isSameGame || board.game !== shownBoard?.game;
  const isDrawn =
    isFaceDown(board) && board.last_move === "draw" && board.made === (shownBoard?.made ?? 0) + 1;
  if (dealing) {
    for (const node of document.querySelectorAll(".card")) node.remove();
    nodes.clear();
  }
  if (board.game !== shownBoard?.game) layOutPiles(board);
  const homes = homesOn(board);
  // A game that is taken up again is laid out at once.
  const stagger = board.made ? 0 : DEAL_STAGGER_MS;
  // Everything is measured before anything is moved, so that the page is laid out only once.
  const startOf = new Map([...nodes].map(([card, node]) => [card, rectangleOf(faceOf(node))]));
  const source = rectangleOf(byId((dealing || isDrawn) && board.stock ? "stock" : "discard"));
  /** @type {[HTMLElement, DOMRect, number?][]} */
  const journeys = [];

  for (const [card, node] of nodes) {
    if (homes.has(card)) continue;
    const redealt = node.dataset.pile?.startsWith("waste") && board.last_move === "redeal";
    if (redealt || node.dataset.pile === "pyramid") {
      byId(redealt ? "stock" : "discard").append(node);
      journeys.push([node, startOf.get(card) ?? source]);
    }
    nodes.delete(card);
    retire(node);
  }
  for (const [card, holder] of homes) {
    const node = nodes.get(card) ?? newNode(card);
    if (node.parentElement === holder) continue;
    const start = startOf.get(card);
    node.dataset.pile = holder.dataset.slot ?? "pyramid";
    // A card that is only uncovered lies under any that are still on their way.
    holder.insertBefore(node, start || isDrawn ? null : holder.querySelector(".ghost"));
    if (start || (isDrawn && !dealing)) journeys.push([node, start ?? source]);
    else if (!holder.dataset.slot) {
      journeys.push([node, source, dealing ? journeys.length * stagger : undefined]);
    }
  }
  fanOut(board);
  describePlaces(board, places);
  describePiles(board);
  // By then the rest of the page is drawn, so it need not be laid out again.
  return () => {
    for (const journey of journeys) travel(...journey);
  };
}

/** @param {Element} element */
const rectangleOf = (element) => element.getBoundingClientRect();

/** @param {string} card */
function newNode(card) {
  const kept = pictures.get(card);
  // One that is still on show belongs to a card on its way out.
  const picture = kept && !kept.isConnected ? kept : cardFace(card);
  pictures.set(card, picture);
  const face = html("span", { class: "face" }, picture);
  const node = html("span", { class: "card", "data-card": card }, face);
  nodes.set(card, node);
  return node;
}

/** @param {Board} board */
function homesOn(board) {
  /** @type {Map<string, HTMLElement>} */
  const homes = new Map();
  board.pyramid.forEach((placed, place) => {
    if (placed) homes.set(placed.card, places[place]);
  });
  for (const { name, face_up: cards } of [...pilesOf(board), board.discard]) {
    for (const card of cards) homes.set(card, byId(name));
  }
  return homes;
}

/** Gives each card its place in its pile, counting from the lowest that shows. @param {Board} board */
function fanOut({ piles }) {
  for (const [card, node] of nodes) {
    const shown = piles.find(({ face_up: cards }) => cards.includes(card))?.face_up ?? [card];
    const depth = shown.indexOf(card);
    const place = shown.length > 1 ? `${shown.length - 1 - depth}` : "";
    node.classList.toggle("beneath", depth > 0);
    if (node.style.getPropertyValue("--place") !== place) node.style.setProperty("--place", place);
  }
}

/** @param {import("../store.js").State} state */
export function drawMarks({ selected, hinted, blocking }) {
  const hintedHolders = hinted.cards.map((card) => nodes.get(card)?.parentElement);
  for (const holder of all("button.holder")) {
    holder.ariaPressed = `${selected !== undefined && cardIn(holder) === selected}`;
    holder.classList.toggle("hinted", hintedHolders.includes(holder));
  }
  for (const [card, node] of nodes) {
    node.classList.toggle("blocking", blocking.includes(card));
    node.toggleAttribute("data-hint", hinted.cards.includes(card));
  }
  byId("stock").toggleAttribute("data-hint", hinted.stock);
  byId("draw").classList.toggle("hinted", hinted.stock);
}
