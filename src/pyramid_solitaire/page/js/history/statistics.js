/** The totals in the Statistics dialog. */

import { byId, html } from "../dom.js";
import { request } from "../host/host.js";
import { duration } from "../text/words.js";

/** @import { Totals, Wins } from "../host/protocol.js" */

/** @param {number} count */
const figure = (count) => count.toLocaleString("en");

export async function drawTotals() {
  const ruleSets = await request("statistics", {});
  const nothing = html("p", {}, "Nothing yet. A game counts from its first move.");
  byId("totals").replaceChildren(...(ruleSets.length ? ruleSets.map(section) : [nothing]));
}

/** @param {Totals} totals */
function section(totals) {
  const headlines = Object.entries({
    Played: figure(totals.played),
    Won: figure(totals.won),
    "Win rate": totals.win_rate,
    Streak: figure(totals.streak),
    "Best streak": figure(totals.best_streak),
  }).map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)));
  const headings = ["Kind of win", "Wins", "Best time", "Fewest moves"];
  return html(
    "div",
    { class: "rule-set" },
    html("h3", {}, totals.title),
    html("dl", { class: "headlines" }, ...headlines),
    shareBar(totals),
    html(
      "table",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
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
  const heading = html("th", { scope: "row" }, resultMark(result), name);
  return html("tr", {}, heading, ...cells.map((text) => html("td", {}, text)));
}

/** @param {string[]} recent */
function recentForm(recent) {
  if (recent.length < 2) return "";
  const label = `Latest games, oldest first: ${recent.join(", ").replaceAll("_", " ")}`;
  const caption = html("small", {}, `Last ${recent.length}`);
  const look = { class: "recent", role: "img", "aria-label": label };
  return html("div", look, caption, ...recent.map(resultMark));
}
