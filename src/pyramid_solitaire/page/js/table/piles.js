/** The stock and the piles: which ones a game has, and what is said of each. */

import { byId, html } from "../dom.js";
import { FAMILY } from "../host/protocol.js";
import { cardNames, counted, spoken } from "../text/words.js";

/** @import { Board, Pile } from "../host/protocol.js" */

let shownGame = "";

/** Those that take presses. @param {Board} board */
export const pilesOf = ({ stock, piles }) => (stock ? [stock, ...piles] : piles);

/** @param {string} name Such as "waste-2". */
export const pileTitle = (name) => name.replace("-", " ");

/** Whether a press on the stock can only be meant to turn it. @param {Board} board */
export const isFaceDown = ({ game }) => !FAMILY[game].is_stock_open;

/** @param {Board} board */
export function layOutPiles({ game }) {
  if (game === shownGame) return;
  shownGame = game;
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

/** @param {Board} board */
export function describePiles(board) {
  const canRedeal = board.legal_moves.includes("redeal");
  for (const pile of [...pilesOf(board), board.discard]) {
    const slot = byId(pile.name);
    slot.dataset.count = `${pile.count}`;
    slot.style.setProperty("--shown", `${Math.max(pile.face_up.length, 1)}`);
    slot.ariaLabel = spoken(labelOf(pile, canRedeal));
  }
  byId("stock-count").textContent = `${board.stock?.count ?? 0}`;
  byId("waste-count").textContent = `${board.piles[0].count}`;
  byId("stock").dataset.empty = board.stock?.count ? "" : canRedeal ? "can-redeal" : "spent";
}

/**
 * @param {Pile} pile
 * @param {boolean} canRedeal
 */
function labelOf({ name, count, face_up: cards }, canRedeal) {
  const title = pileTitle(name);
  if (!count && name === "stock") return `Empty, ${canRedeal ? "" : "no "}redeal available, stock`;
  if (!count) return `Empty, ${title}`;
  const size = `${title}${name.includes("-") ? "," : " of"} ${counted(count, "card")}`;
  if (name === "discard") return `${cardNames(cards)}, ${size}`;
  if (!cards.length) return `Face down, ${size}`;
  const beneath = cards.length > 1 ? `, over ${cardNames(cards.slice(1))}` : "";
  return `${cardNames(cards.slice(0, 1))}, available${beneath}, ${size}`;
}
