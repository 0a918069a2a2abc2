/** The review's chart of fair odds, move by move. */

import { svg } from "../dom.js";

const [WIDTH, HEIGHT] = [300, 100];

/**
 * @param {HTMLElement} frame
 * @param {object} data
 * @param {Map<number, { share: number }>} data.odds The share known so far after each number of moves.
 * @param {number} data.length
 * @param {number} data.shown
 * @param {number | null} data.losingMove
 */
export function drawOdds(frame, { odds, length, shown, losingMove }) {
  const x = (/** @type {number} */ made) => (WIDTH * made) / Math.max(length, 1);
  const known = [...odds].sort(([a], [b]) => a - b);
  const line = known.map(([made, { share }]) => `${x(made)},${HEIGHT * (1 - share)}`).join(" ");
  const upright = (/** @type {number} */ made) => ({ d: `M${x(made)} 0V${HEIGHT}` });
  const parts = [svg("path", { class: "grid", d: `M0 ${HEIGHT / 2}H${WIDTH}` })];
  if (losingMove) {
    const band = `M${x(losingMove - 1)} 0H${x(losingMove)}V${HEIGHT}H${x(losingMove - 1)}Z`;
    parts.push(svg("path", { class: "loss", d: band }));
  }
  if (known.length) {
    const [start, end] = [x(known[0][0]), x(known[known.length - 1][0])];
    parts.push(
      svg("path", { class: "area", d: `M${start},${HEIGHT} ${line} ${end},${HEIGHT}Z` }),
      svg("path", { class: "line", d: `M${line}` }),
    );
  }
  parts.push(svg("path", { class: "now", ...upright(shown) }));
  const box = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
  frame.replaceChildren(svg("svg", { ...box, "aria-hidden": "true" }, ...parts));
}
