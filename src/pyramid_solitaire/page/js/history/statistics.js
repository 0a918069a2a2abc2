/** The totals in the Statistics dialog. */

import { byId, html, namedFigures } from "../dom.js";
import { request } from "../host/host.js";
import { KIND_TITLES } from "../host/protocol.js";
import { duration, figure } from "../text/words.js";

/** @import { Totals, Wins } from "../host/protocol.js" */

export async function drawTotals() {
  const ruleSets = await request("statistics", {});
  byId("totals").replaceChildren(...ruleSets.map(section));
}

/** @param {Totals} totals */
function section(totals) {
  const headlines = namedFigures({
    Played: figure(totals.played),
    Won: figure(totals.won),
    "Win rate": totals.win_rate,
    Streak: figure(totals.streak),
    "Best streak": figure(totals.best_streak),
    "Best score": figure(totals.best_score),
  });
  const grades = totals.grades.map(({ grade, played, won, win_rate: rate }) =>
    row([KIND_TITLES[grade]], [figure(played), figure(won), rate]),
  );
  return html(
    "div",
    { class: "rule-set" },
    html("h3", {}, totals.title),
    html("dl", { class: "headlines" }, ...headlines),
    shareBar(totals),
    grades.length
      ? html("table", {}, headings("Grade", "Played", "Won", "Win rate"), ...grades)
      : "",
    html(
      "table",
      {},
      headings("Kind of win", "Wins", "Best time", "Fewest moves"),
      winsRow("Clean", "clean", totals.clean),
      winsRow("Helped", "helped", totals.helped),
    ),
    recentForm(totals.recent),
  );
}

/** @param {string} result */
export const resultMark = (result) => html("i", { class: "mark", "data-result": result });

/** @param {Totals} totals */
function shareBar({ played, won, clean, helped }) {
  const shares = Object.entries({ clean: clean.won, helped: helped.won, not_won: played - won });
  const parts = shares
    .filter(([, count]) => count > 0)
    .map(([result, count]) => {
      const part = resultMark(result);
      part.style.flexGrow = `${count}`;
      return part;
    });
  const label = shares
    .map(([result, count]) => `${figure(count)} ${result}`)
    .join(", ")
    .replace("_", " ");
  return html("div", { class: "share-bar", role: "img", "aria-label": label }, ...parts);
}

/**
 * @param {string} name
 * @param {string} result
 * @param {Wins} wins
 */
function winsRow(name, result, { won, best_time_ms: time, fewest_moves: moves }) {
  const cells = [figure(won), time === null ? "–" : duration(time), `${moves ?? "–"}`];
  return row([resultMark(result), name], cells);
}

/** @param {string[]} names */
const headings = (...names) =>
  html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)));

/**
 * @param {(Node | string)[]} name
 * @param {string[]} cells
 */
const row = (name, cells) =>
  html(
    "tr",
    {},
    html("th", { scope: "row" }, ...name),
    ...cells.map((text) => html("td", {}, text)),
  );

/** @param {string[]} recent */
function recentForm(recent) {
  if (recent.length < 2) return "";
  const label = `Latest games, oldest first: ${recent.join(", ").replaceAll("_", " ")}`;
  const caption = html("small", {}, `Last ${recent.length}`);
  const look = { class: "recent", role: "img", "aria-label": label };
  return html("div", look, caption, ...recent.map(resultMark));
}
