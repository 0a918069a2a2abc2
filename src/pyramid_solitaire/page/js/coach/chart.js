/** The review's chart: for each move, the share of the chances that it and its card gave or took. */

import { svg } from "../dom.js";

/** @import { Decision } from "../host/protocol.js" */

const [WIDTH, HEIGHT] = [300, 100];
const MIDDLE = HEIGHT / 2;

/**
 * @param {HTMLElement} frame
 * @param {object} data
 * @param {Map<number, Decision>} data.decisions Those known so far, by the moves made before each.
 * @param {number} data.length
 * @param {number} data.shown
 */
export function drawChart(frame, { decisions, length, shown }) {
  const step = WIDTH / Math.max(length, 1);
  /** @type {(kind: string, from: number, share: number) => SVGElement} */
  const bar = (kind, from, share) =>
    svg("path", {
      class: kind,
      d: `M${from * step} ${MIDDLE}v${-share * MIDDLE}h${step * 0.48}V${MIDDLE}Z`,
    });
  const bars = [...decisions].flatMap(([made, { cost, luck, sentences }]) => [
    // A cost too small to be sure of is not drawn.
    bar("moves", made - 0.24, sentences.length ? -cost : 0),
    bar("cards", made + 0.26, luck),
  ]);
  const look = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const axis = svg("path", { class: "axis", d: `M0 ${MIDDLE}H${WIDTH}` });
  const now = svg("path", { class: "now", d: `M${shown * step} 0V${HEIGHT}` });
  frame.replaceChildren(svg("svg", look, axis, now, ...bars));
}
