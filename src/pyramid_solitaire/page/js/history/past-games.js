/** The Statistics dialog, and its list of past games. */

import { drawChallengeTotals, starsOf } from "../coach/challenges.js";
import { openReview } from "../coach/review.js";
import { onOpen, submit } from "../dialogs/dialogs.js";
import { button, byId, html, setEnabled } from "../dom.js";
import { request } from "../host/host.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { counted, duration } from "../text/words.js";
import { drawProgress } from "./progress.js";
import { drawTotals, resultMark } from "./statistics.js";

/** @import { PastGame, PastGames, Try } from "../host/protocol.js" */

const RESULTS = { clean: "Won", helped: "Won with help", not_won: "Not won" };

/** @type {PastGames} */
let page = { games: [], newer: null, older: null };

/** @param {number} skip */
async function drawGames(skip) {
  page = await request("games", { skip });
  byId("past").hidden = page.games.length === 0;
  byId("no-games").hidden = page.games.length > 0;
  byId("past-games").replaceChildren(...page.games.map(gameRow));
  byId("past-pages").hidden = page.newer === null && page.older === null;
  setEnabled(byId("newer-games"), page.newer !== null);
  setEnabled(byId("older-games"), page.older !== null);
}

/** @param {PastGame} game */
function gameRow(game) {
  const { id, best, tries, deal_name: name, started_at: started } = game;
  const when = new Date(started).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const isInPlay =
    id === currentView().game_id ? currentView().board.status === "playing" : game.is_in_play;
  const verdict = isInPlay && best.result === "not_won" ? "In play" : RESULTS[best.result];
  const about = html(
    "p",
    { id: `game-${id}` },
    best.stars === null ? resultMark(best.result) : starsOf(best.stars),
    html("b", {}, best.stars === null ? verdict : "Challenge"),
    ` · ${name}${game.is_replay ? " · Replay" : ""}`,
    html("small", {}, `${when} · ${best.title} · ${figuresOf(best)}`),
  );
  const actions = buttonsFor(about, {
    Resume: () => write("resume", { id }),
    Replay: () => write("replay", { id }),
    ...(best.moves ? { Review: async () => openReview({ id, line_id: best.line_id }) } : {}),
  });
  const summary = html("summary", {}, tries.length === 1 ? "1 try" : `${tries.length} tries`);
  const list = html("ul", {}, ...tries.map((each, index) => tryRow(id, index, each, best.title)));
  return html("li", {}, about, actions, tries.length ? html("details", {}, summary, list) : "");
}

/**
 * @param {number} id The game's.
 * @param {number} index
 * @param {Try} attempt
 * @param {string} usualTitle Other rules than these are named.
 */
function tryRow(id, index, attempt, usualTitle) {
  const { line_id: lineId, title, result, stars } = attempt;
  const facts = [
    attempt.is_on_table && "On the table",
    result === "not_won" ? attempt.is_stuck && "Stuck" : stars === null && RESULTS[result],
    title !== usualTitle && title,
    figuresOf(attempt),
  ];
  const text = facts.filter(Boolean).join(" · ");
  const about = html("p", { id: `try-${id}-${index}` }, stars === null ? "" : starsOf(stars), text);
  const actions = buttonsFor(about, {
    Resume: () => write("resume", { id, line_id: lineId }),
    Review: async () => openReview({ id, line_id: lineId }),
  });
  return html("li", {}, about, actions);
}

/** @param {Try} attempt */
function figuresOf({ score, moves, time_ms: time, stars }) {
  if (stars && !moves) return "An earlier version did not keep its moves";
  return `${counted(score, "point")}, ${counted(moves, "move")}, ${duration(time)}`;
}

/**
 * @param {HTMLElement} about
 * @param {Record<string, () => Promise<unknown>>} actions By label.
 */
function buttonsFor(about, actions) {
  const buttons = Object.entries(actions).map(([label, work]) =>
    button(label, () => submit(work), { "aria-describedby": about.id }),
  );
  return html("div", {}, ...buttons);
}

export const drawHistory = () =>
  Promise.all([
    drawTotals(),
    drawChallengeTotals(byId("challenge-figures"), byId("challenge-results")),
    drawProgress(),
    drawGames(0),
  ]);

export function setUpHistory() {
  onOpen("statistics-dialog", drawHistory);
  for (const way of /** @type {const} */ (["newer", "older"])) {
    byId(`${way}-games`).addEventListener("click", () => {
      const skip = page[way];
      if (skip !== null) submit(() => drawGames(skip), { stayOpen: true });
    });
  }
}
