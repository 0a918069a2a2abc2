/** Draws a board: one node for each face-up card. Animation is the difference from the last. */

import { byId, html } from "../dom.js";
import {
  cardName,
  cardNames,
  cardsOf,
  figure,
  rankName,
  spoken,
  spokenRank,
} from "../text/words.js";
import { faceOf, retire, travel } from "./animate.js";
import { cardBack, cardFace } from "./card-face.js";
import { describePiles, isFaceDown, layOutPiles, pilesOf } from "./piles.js";

/** @import { Board } from "../host/protocol.js" */

const DEAL_STAGGER_MS = 24;

/** The pyramid's holders, by rows from the apex. @type {HTMLElement[]} */
const places = [];
/** @type {Map<string, HTMLElement>} */
const nodes = new Map();
/** Kept from deal to deal, since each is dozens of elements. @type {Map<string, SVGElement>} */
const pictures = new Map();

/** In a review, this is not the latest board. @type {Board | undefined} */
export let shownBoard;
let shownGame = 0;

/** @param {string} card */
export const nodeOf = (card) => nodes.get(card);

/** Of a fanned pile, the top one. @param {Element} holder */
export const cardIn = (holder) =>
  holder.querySelector("[data-card]:not(.beneath)")?.getAttribute("data-card") ?? undefined;

export function buildBoard() {
  for (let row = 0; row < 7; row++) {
    for (let column = 0; column <= row; column++) {
      const holder = html("button", { type: "button", class: "holder" });
      holder.style.setProperty("--row", `${row}`);
      holder.style.setProperty("--column", `${column}`);
      holder.dataset.where = `row ${row + 1}, card ${column + 1}`;
      places.push(holder);
    }
  }
  byId("pyramid").append(...places);
  byId("stock").append(html("span", { class: "back" }, cardBack()));
}

/**
 * @param {Board} board
 * @param {number} game Another game's cards are dealt, not moved.
 */
export function drawBoard(board, game) {
  const dealing = game !== shownGame || board.game !== shownBoard?.game;
  const isDrawn =
    isFaceDown(board) && board.last_move === "draw" && board.made === (shownBoard?.made ?? 0) + 1;
  if (dealing) {
    for (const node of document.querySelectorAll(".card")) node.remove();
    nodes.clear();
  }
  [shownBoard, shownGame] = [board, game];
  layOutPiles(board);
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
  describePlaces(board);
  describePiles(board);
  describeFigures(board);
  if (!byId("ranks").hidden) describeRanks(board);
  for (const journey of journeys) travel(...journey);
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

/** @param {Board} board */
function describePlaces(board) {
  board.pyramid.forEach((placed, place) => {
    const holder = places[place];
    holder.hidden = !placed;
    if (!placed) return;
    const isCovered = placed.covered_by.length > 0;
    const state = isCovered ? `covered by ${cardNames(placed.covered_by)}` : "available";
    holder.classList.toggle("covered", isCovered);
    const canPair = board.legal_moves.some((move) => cardsOf(move).includes(placed.card));
    holder.tabIndex = isCovered && !canPair ? -1 : 0;
    holder.ariaLabel = spoken(`${cardName(placed.card)}, ${state}, ${holder.dataset.where}`);
  });
}

/** @param {Board} board */
function describeFigures({ redeals_left: redeals, score, made }) {
  byId("redeals-left").textContent = `${redeals ?? ""}`;
  byId("score").textContent = figure(score);
  byId("score").dataset.score = `${score}`;
  byId("table").dataset.made = `${made}`;
}

/** @param {Board} board */
function describeRanks(board) {
  const cells = board.ranks_left.map((left, index) => {
    const label = `${spokenRank(index + 1)}: ${left} left`;
    const look = { role: "img", "aria-label": label, "data-left": left };
    return html("span", look, html("b", {}, rankName(index + 1)), `×${left}`);
  });
  byId("ranks").replaceChildren(...cells);
}

/** @param {string | undefined} card */
export function markSelected(card) {
  for (const holder of document.querySelectorAll("button.holder")) {
    holder.ariaPressed = `${card !== undefined && cardIn(holder) === card}`;
  }
}

/**
 * Points out the cards that cover one that was clicked.
 *
 * @param {string[]} cards
 */
export function markBlocking(cards) {
  for (const [card, node] of nodes) node.classList.toggle("blocking", cards.includes(card));
}

/**
 * @param {string[]} cards
 * @param {boolean} stock Whether the hint is to draw or redeal.
 */
export function markHint(cards, stock) {
  for (const [card, node] of nodes) {
    const isHinted = node.toggleAttribute("data-hint", cards.includes(card));
    node.parentElement?.classList.toggle("hinted", isHinted);
  }
  byId("stock").toggleAttribute("data-hint", stock);
  byId("draw").classList.toggle("hinted", stock);
}
