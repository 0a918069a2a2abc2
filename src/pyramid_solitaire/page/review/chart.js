/**
 * The review's timeline: a mark for each error and, for those who ask, the share of the chances
 * that each move and its card gave or took.
 */

import { svg } from "../ui/dom.js";

/** @import { Comment } from "../host/protocol.js" */

const [WIDTH, HEIGHT] = [300, 100];
const MIDDLE = HEIGHT / 2;
// However little an error cost, its bar can be seen.
const LEAST_COST = 0.2;

/**
 * @param {HTMLElement} frame
 * @param {object} data
 * @param {Record<number, Comment>} data.comments Those known so far, by the moves made before each.
 * @param {number} data.length
 * @param {number} data.shown
 */
export function drawChart(frame, { comments, length, shown }) {
  const step = WIDTH / Math.max(length, 1);
  /** @type {(kind: string, from: number, share: number) => SVGElement} */
  const bar = (kind, from, share) =>
    svg("path", {
      class: kind,
      d: `M${from * step} ${MIDDLE}v${-share * MIDDLE}h${step * 0.48}V${MIDDLE}Z`,
    });
  const bars = Object.entries(comments).flatMap(([made, { cost, luck }]) => [
    bar("moves", +made - 0.24, cost && -Math.max(cost, LEAST_COST)),
    bar("cards", +made + 0.26, luck),
    ...(cost ? [svg("path", { class: "slip", d: `M${+made * step} ${MIDDLE}h0` })] : []),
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
