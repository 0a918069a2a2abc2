/** The totals under each set of rules. */

import { KIND_TITLES } from "../host/protocol.js";
import { duration } from "../text/times.js";
import { figure, listed, t, tn, words } from "../text/translate.js";
import { html } from "../ui/dom.js";
import { namedFigures } from "../ui/pieces.js";

/** @import { Totals, Wins } from "../host/protocol.js" */

export const RESULTS = {
  clean: t("verdict|Won"),
  helped: t("Won with help"),
  not_won: t("Not won"),
};

/** @param {Totals} totals */
export function totalsSection(totals) {
  const headlines = namedFigures([
    [t("Played"), figure(totals.played)],
    [t("count|Won"), figure(totals.won)],
    [t("Win rate"), words(totals.win_rate)],
    [t("Streak"), figure(totals.streak)],
    [t("Best streak"), figure(totals.best_streak)],
    [t("Best score"), figure(totals.best_score)],
  ]);
  const grades = totals.grades.map(({ grade, played, won, win_rate: rate }) =>
    row([words(KIND_TITLES[grade])], [played, won, rate].map(words)),
  );
  return html(
    "div",
    { class: "rule-set" },
    html("h3", {}, words(totals.title)),
    html("dl", { class: "headlines" }, ...headlines),
    shareBar(totals),
    grades.length
      ? html(
          "table",
          {},
          headings(t("Grade"), t("Played"), t("count|Won"), t("Win rate")),
          ...grades,
        )
      : "",
    html(
      "table",
      {},
      headings(t("Kind of win"), t("Wins"), t("Best time"), t("Fewest moves")),
      winsRow(t("Clean"), "clean", totals.clean),
      winsRow(t("Helped"), "helped", totals.helped),
    ),
  );
}

/** @param {string} result */
export const resultMark = (result) => html("i", { class: "mark", "data-result": result });

/** @param {Totals} totals */
function shareBar({ played, won, clean, helped }) {
  const parts = Object.entries({ clean: clean.won, helped: helped.won, not_won: played - won })
    .filter(([, count]) => count > 0)
    .map(([result, count]) => {
      const part = resultMark(result);
      part.style.flexGrow = `${count}`;
      return part;
    });
  const label = listed([
    tn("{count} clean", "{count} clean", clean.won),
    tn("{count} helped", "{count} helped", helped.won),
    tn("{count} not won", "{count} not won", played - won),
  ]);
  return html("div", { class: "share-bar", role: "img", "aria-label": label }, ...parts);
}

/** @type {(name: string, result: string, wins: Wins) => HTMLElement} */
function winsRow(name, result, { won, best_time_ms: time, fewest_moves: moves }) {
  const cells = [figure(won), time === null ? "–" : duration(time), words(moves ?? "–")];
  return row([resultMark(result), name], cells);
}

/** @param {string[]} names */
const headings = (...names) =>
  html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)));

/** @type {(name: (Node | string)[], cells: string[]) => HTMLElement} */
const row = (name, cells) =>
  html(
    "tr",
    {},
    html("th", { scope: "row" }, ...name),
    ...cells.map((text) => html("td", {}, text)),
  );
