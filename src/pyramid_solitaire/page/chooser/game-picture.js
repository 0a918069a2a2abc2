/** A small picture of a game's table, drawn from its description. */

import { svg } from "../ui/dom.js";

const [WIDTH, CARD, STEP] = [64, 7, 8];
const PILES_AT = 29;

/** @type {(x: number, y: number, kind?: string) => SVGElement} */
const card = (x, y, kind = "up") =>
  svg("rect", { x, y, width: CARD, height: 10, rx: 1, class: kind });

/** @param {ReturnType<typeof import("../text/rules.js").variantOf>} variant */
export function pictureOf({ piles, draw, fanned, is_stock_open: isOpen }) {
  const pyramid = [0, 1, 2, 3].flatMap((row) =>
    Array.from({ length: row + 1 }, (_, column) =>
      card((WIDTH - CARD) / 2 + (column - row / 2) * STEP, 2 + row * 5),
    ),
  );
  // One pile fans sideways, and several downwards.
  const [across, down] = piles > 1 ? [0, 2.5] : [3.5, 0];
  const stock = draw ? STEP + 3 : 0;
  const left = (WIDTH - stock - piles * STEP - (fanned - 1) * across + 1) / 2;
  const dealt = Array.from({ length: piles * fanned }, (_, index) => {
    const depth = Math.floor(index / piles);
    return card(left + stock + (index % piles) * STEP + depth * across, PILES_AT + depth * down);
  });
  const look = { viewBox: `-2 0 ${WIDTH + 4} 46`, class: "game-picture", "aria-hidden": "true" };
  return svg(
    "svg",
    look,
    ...pyramid,
    ...(draw ? [card(left, PILES_AT, isOpen ? "up" : "down")] : []),
    ...dealt,
  );
}
