/** A month's medal, and how far the next one is. */

import { t, tn } from "../text/translate.js";
import { html, svg } from "./dom.js";

/** @import { Month } from "../host/protocol.js" */

export const MEDAL_NAMES = { bronze: t("Bronze"), silver: t("Silver"), gold: t("Gold") };
// Each has one more course of stone than the last, so that colour is not needed.
const COURSES = [
  "M16 56h32l-4.7-7H20.7Z",
  "M21.7 47.5h20.6l-4.4-6.5H26.1Z",
  "M27.1 39.5h9.8L32 32Z",
];
const RAYS = "M32 25v4M23 28l3 4M41 28l-3 4M17 35l4.5 2.5M47 35l-4.5 2.5";

/** With no medal it is an empty setting. @param {Pick<Month, "medal" | "first" | "is_every_day_won">} month */
export function medalOf({ medal, first, is_every_day_won: isFull }) {
  const height = Object.keys(MEDAL_NAMES).indexOf(medal ?? "") + 1;
  const picture = svg(
    "svg",
    { class: "medal", viewBox: "0 0 64 72", "data-medal": medal ?? "", "aria-hidden": "true" },
    svg("path", { class: "ribbon", d: "M12 1h15l5 10 5-10h15L40 24H24Z" }),
    svg("circle", { class: "disc", cx: 32, cy: 44, r: 26 }),
    svg("circle", { class: "beads", cx: 32, cy: 44, r: 22.5 }),
    ...COURSES.map((d, index) => svg("path", { class: index < height ? "stone" : "outline", d })),
    ...(medal === "gold" ? [svg("path", { class: "rays", d: RAYS })] : []),
    ...(isFull
      ? [svg("path", { class: "star", d: "m53 50 3 6.5 7 1-5 5 1 7-6-3.5-6 3.5 1-7-5-5 7-1Z" })]
      : []),
  );
  picture.style.setProperty("--month", first.slice(5, 7));
  return picture;
}

/** @param {Month} month */
function pointsInWords({ points, next_medal: next, next_at: needed }) {
  const goal = { points };
  if (next === "bronze")
    return tn(
      "{points} of {count} point for bronze",
      "{points} of {count} points for bronze",
      needed ?? 0,
      goal,
    );
  if (next === "silver")
    return tn(
      "{points} of {count} point for silver",
      "{points} of {count} points for silver",
      needed ?? 0,
      goal,
    );
  if (next === "gold")
    return tn(
      "{points} of {count} point for gold",
      "{points} of {count} points for gold",
      needed ?? 0,
      goal,
    );
  return tn("Gold, with {count} point", "Gold, with {count} points", points);
}

/**
 * Fills an element of the class `towards-medal`.
 *
 * @param {Month} month
 * @param {string} [news] It stands above the points.
 */
export function towardsMedal(month, news) {
  const bar = html("i", { "aria-hidden": "true" });
  bar.style.setProperty("--share", `${month.points / (month.next_at ?? month.points)}`);
  const heading = news ? [html("b", {}, news)] : [];
  return [
    medalOf(month),
    html("p", {}, ...heading, " ", html("span", {}, pointsInWords(month)), bar),
  ];
}
