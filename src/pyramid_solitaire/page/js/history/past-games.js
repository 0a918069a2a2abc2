/** The Statistics dialog, and its list of past games. */

import { drawChallengeTotals, starsOf } from "../coach/challenges.js";
import { openReview } from "../coach/review.js";
import { onOpen, submit } from "../dialogs/dialogs.js";
import { button, byId, html, setEnabled } from "../dom.js";
import { request } from "../host/host.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { counted, dayName, dealName, duration } from "../text/words.js";
import { drawProgress } from "./progress.js";
import { drawTotals, resultMark } from "./statistics.js";

/** @import { PastGame, PastGames } from "../host/protocol.js" */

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
  const { id } = game;
  const when = new Date(game.started_at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const figures = `${counted(game.score, "point")}, ${counted(game.moves, "move")}, ${duration(game.time_ms)}`;
  const isInPlay = id === currentView().game_id && game.result === "not_won";
  const about = html(
    "p",
    { id: `game-${id}` },
    game.stars === null ? resultMark(game.result) : starsOf(game.stars),
    html("b", {}, game.stars !== null ? "Challenge" : isInPlay ? "In play" : RESULTS[game.result]),
    ` · ${game.daily ? `Daily, ${dayName(game.daily)}` : dealName(game.number)}`,
    html("small", {}, `${when} · ${game.title} · ${figures}`),
  );
  const actions = {
    Resume: () => write("resume", { id }),
    Replay: () => write("replay", { id }),
    Review: async () => openReview(id),
  };
  const buttons = Object.entries(actions).map(([label, work]) =>
    button(label, () => submit(work), { "aria-describedby": about.id }),
  );
  return html("li", {}, about, html("div", {}, ...buttons));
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
