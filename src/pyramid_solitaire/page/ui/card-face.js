/** Builds card faces and the card back from the shapes in art/cards.svg, which the page holds. */

import { svg } from "./dom.js";

const RED = "#b3261e";
const BLACK = "#1b2233";
const VALUE_INK = "#6b5526";

// Pip columns, and the height about which every picture is centred.
const LEFT = 27;
const CENTRE = 50;
const RIGHT = 73;
const MIDDLE = 89;

/**
 * Pip rows for each number card, as offsets from the middle: `sides` rows hold a pair of pips and
 * `centre` rows hold one. Sparse cards get larger pips.
 *
 * @type {Record<string, { sides: number[], centre: number[], scale: number }>}
 */
const PIPS = {
  2: { sides: [], centre: [-24, 24], scale: 1.1 },
  3: { sides: [], centre: [-29, 0, 29], scale: 0.95 },
  4: { sides: [-27, 27], centre: [], scale: 0.95 },
  5: { sides: [-28, 28], centre: [0], scale: 0.95 },
  6: { sides: [-29, 0, 29], centre: [], scale: 0.88 },
  7: { sides: [-30, 0, 30], centre: [-15], scale: 0.82 },
  8: { sides: [-30, 0, 30], centre: [-15, 15], scale: 0.82 },
  9: { sides: [-33, -11, 11, 33], centre: [0], scale: 0.75 },
  T: { sides: [-33, -11, 11, 33], centre: [-22, 22], scale: 0.75 },
};

/**
 * Places a sprite shape with its origin at (x, y). A negative scale turns it upside down.
 *
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function shape(id, x, y, scale = 1) {
  return copyOf(svg("use", { href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` }));
}

/**
 * What a `<use>` draws, as plain shapes. The browser builds a `<use>` anew each time that its card
 * moves to another pile, which takes time and leaves much garbage.
 *
 * @param {Element} use
 * @returns {SVGElement}
 */
function copyOf(use) {
  const source = /** @type {SVGElement} */ (document.querySelector(`${use.getAttribute("href")}`));
  const copy = source.matches("use")
    ? copyOf(source)
    : /** @type {SVGElement} */ (source.cloneNode(true));
  for (const inner of copy.querySelectorAll("use")) inner.replaceWith(copyOf(inner));
  for (const named of [copy, ...copy.querySelectorAll("[id]")]) named.removeAttribute("id");
  const {
    id,
    href,
    x = 0,
    y = 0,
    transform = "",
    ...paint
  } = Object.fromEntries([...use.attributes].map(({ name, value }) => [name, value]));
  const shift = x || y ? `translate(${x} ${y})` : "";
  const placing = `${transform} ${shift} ${copy.getAttribute("transform") ?? ""}`.trim();
  if (placing) copy.setAttribute("transform", placing);
  for (const [name, value] of Object.entries(paint)) {
    if (!copy.hasAttribute(name)) copy.setAttribute(name, value);
  }
  return copy;
}

/** @param {SVGElement[]} children */
function canvas(children) {
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, ...children);
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function index(rank, suit) {
  const numeral = shape(`rank-${rank}`, 0, 0);
  const marks = [svg("g", { class: "suit" }, shape(`suit-${suit}`, 0, 0))];
  if ("AJQK".includes(rank)) {
    marks.push(svg("g", { class: "value", stroke: VALUE_INK }, shape(`value-${rank}`, 0, 0)));
  }
  return [svg("g", { class: "rank" }, numeral), ...marks];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  const pip = `suit-${suit}`;
  if (rank === "A") {
    return [shape("ace", CENTRE, MIDDLE + 1), shape(pip, CENTRE, MIDDLE + 1, 1.55)];
  }
  const layout = PIPS[rank];
  if (!layout) {
    return [shape(`court-${rank}${suit}`, 7, 43.5)];
  }
  const { sides, centre, scale } = layout;
  /** @type {(x: number, row: number) => SVGElement} */
  const place = (x, row) => shape(pip, x, MIDDLE + row, row > 0 ? -scale : scale);
  return [
    ...sides.flatMap((row) => [place(LEFT, row), place(RIGHT, row)]),
    ...centre.map((row) => place(CENTRE, row)),
  ];
}

/**
 * Draws a card's face. `card-face.css` places its parts, and its owner paints the paper.
 *
 * @param {string} card Rank then suit, such as "Th" for the ten of hearts.
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  const rank = card.charAt(0);
  const suit = card.charAt(1);
  const face = canvas([
    svg("g", { class: "index" }, ...index(rank, suit)),
    svg("g", { class: "picture" }, ...picture(rank, suit)),
  ]);
  face.classList.add("card-face", `rank-${rank}`);
  face.setAttribute("color", suit === "d" || suit === "h" ? RED : BLACK);
  return face;
}

/**
 * Draws the card back, which fills the whole card.
 *
 * @returns {SVGSVGElement}
 */
export function cardBack() {
  return canvas([shape("back", 0, 0)]);
}
