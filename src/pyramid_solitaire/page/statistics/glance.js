/** What Statistics opens on: four figures, and the latest games as the stones of a pyramid. */

import { figure, listed, t, words } from "../text/translate.js";
import { html } from "../ui/dom.js";
import { challengeFigures, namedFigures } from "../ui/pieces.js";
import { RESULTS, resultMark } from "./totals.js";

/** @import { ChallengeTotals, Totals } from "../host/protocol.js" */

const ROWS = [7, 6, 5, 4, 3, 2, 1];
const STONES = 28;

/** @type {(totals: Totals | undefined, challenges: ChallengeTotals) => HTMLElement[]} */
export function atAGlance(totals, challenges) {
  if (totals) {
    const figures = namedFigures([
      [t("Played"), figure(totals.played)],
      [t("count|Won"), figure(totals.won)],
      [t("Streak"), figure(totals.streak)],
      [t("Best streak"), figure(totals.best_streak)],
    ]);
    return [titled(words(totals.title), figures), picture(totals.recent.slice(-STONES))];
  }
  return challenges.played ? [titled(t("Challenges"), challengeFigures(challenges))] : [];
}

/** @type {(title: string, figures: HTMLElement[]) => HTMLElement} */
const titled = (title, figures) =>
  html("div", {}, html("h3", {}, title), html("dl", { class: "headlines" }, ...figures));

/** It is built from the ground up. @param {Totals["recent"]} recent */
function picture(recent) {
  const stones = recent.values();
  const rows = ROWS.map((length) =>
    html("div", {}, ...Array.from({ length }, () => resultMark(stones.next().value ?? "to come"))),
  );
  const results = listed(recent.map((result) => RESULTS[result]));
  const label = t("Latest games, oldest first: {results}", { results });
  const key = Object.entries(RESULTS).map(([result, name]) =>
    html("small", {}, resultMark(result), name),
  );
  const title = t("Your latest games");
  return html(
    "figure",
    {},
    html("div", { class: "stones", role: "img", "aria-label": label }, ...rows),
    html("figcaption", {}, html("b", {}, title), ...key),
  );
}
