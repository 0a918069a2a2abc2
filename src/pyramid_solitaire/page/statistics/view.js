/** Draws the Statistics dialog. */

import { request } from "../host/host.js";
import { viewIn } from "../host/state.js";
import { dispatch, state, watch } from "../store.js";
import { figure, listed, percent, t, tn, words } from "../text/translate.js";
import { byId, html, onClick, setEnabled } from "../ui/dom.js";
import { challengeFigures, namedFigures } from "../ui/pieces.js";
import { beforeOpening, submit } from "../ui/screens.js";
import { fetchHistory } from "./actions.js";
import { setUpBackup } from "./backup.js";
import { atAGlance } from "./glance.js";
import { gameRow } from "./past-games.js";
import { DIALOG, totalsToLeadWith } from "./state.js";
import { totalsSection } from "./totals.js";

/** @import { State } from "../store.js" */

/** @param {State} now */
function drawTotals(now) {
  const { totals, challenges } = now.history;
  if (!totals || !challenges) return;
  byId("at-a-glance").replaceChildren(...atAGlance(totalsToLeadWith(now), challenges));
  byId("totals").replaceChildren(...totals.map(totalsSection));
  byId("challenge-results").hidden = challenges.played === 0;
  byId("challenge-figures").replaceChildren(...challengeFigures(challenges));
}

/** @param {number} share */
function accuracyBar(share) {
  const bar = html("i", { title: percent(share) });
  bar.style.height = `${Math.round(share * 100)}%`;
  return bar;
}

/** @param {State} state */
function drawProgress({ history: { progress }, isStudying }) {
  if (!progress) return;
  const { accuracies, weakness, games_to_study: waiting } = progress;
  const shares = listed(accuracies.map(percent));
  byId("accuracies").replaceChildren(...accuracies.map(accuracyBar));
  byId("accuracies").ariaLabel = t("Accuracy of each game, oldest first: {shares}", { shares });
  const figures = namedFigures([
    [t("Accuracy"), words(progress.accuracy ?? "–")],
    [t("Puzzles solved"), figure(progress.puzzles_solved)],
    [t("Puzzle level"), figure(progress.puzzle_level)],
    [t("Blunders to solve"), figure(progress.puzzles_waiting)],
  ]);
  byId("progress-figures").replaceChildren(...figures);
  byId("progress-note").textContent =
    waiting && isStudying
      ? tn("Weighing {count} more game…", "Weighing {count} more games…", waiting)
      : t("The share of your chances that you kept, where a choice mattered.");
  const slip = weakness ? [html("b", {}, words(weakness.title)), " ", words(weakness.tip)] : [];
  byId("weakness").replaceChildren(...slip);
}

/** @param {State} now */
function drawGames(now) {
  const { page } = now.history;
  if (!page) return;
  byId("past").hidden = page.games.length === 0;
  byId("no-games").hidden = page.games.length > 0;
  byId("past-games").replaceChildren(...page.games.map((game) => gameRow(game, viewIn(now))));
  byId("past-pages").hidden = page.newer === null && page.older === null;
  setEnabled(byId("newer-games"), page.newer !== null);
  setEnabled(byId("older-games"), page.older !== null);
}

/** @param {"newer" | "older"} way */
function turnPage(way) {
  const skip = state.history.page?.[way];
  if (typeof skip !== "number") return;
  const turn = async () => {
    dispatch("historyArrived", { page: await request("games", { skip }) });
    byId("past-title").scrollIntoView({ block: "start" });
  };
  submit(turn, { stayOpen: true });
}

export function setUp() {
  watch(({ history }) => [history.totals], drawTotals);
  watch(({ history, isStudying }) => [history.progress, isStudying], drawProgress);
  watch(({ history }) => [history.page], drawGames);
  beforeOpening(DIALOG, fetchHistory);
  onClick("newer-games", () => turnPage("newer"));
  onClick("older-games", () => turnPage("older"));
  setUpBackup();
}
