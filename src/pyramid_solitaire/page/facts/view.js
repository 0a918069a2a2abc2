/** The headline, the goal and the figures: which game this is, and how it stands. */

import { boardOnShow } from "../board/state.js";
import { ask, quietly } from "../host/ask.js";
import { enqueue } from "../host/queue.js";
import { dispatch, state, watch, watchView } from "../store.js";
import { duration } from "../text/times.js";
import { figure, words } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { all, byId } from "../ui/dom.js";
import { setText } from "../ui/pieces.js";
import { hasGradeToShow, headlineOf, timeOnShow, viewOnShow } from "./state.js";

const TICK_MS = 200;

/** @param {import("../store.js").State} now */
function drawFacts(now) {
  const [view, board] = [viewOnShow(now), boardOnShow(now)];
  if (!view || !board) return;
  setText("headline", words(headlineOf(now, view)));
  byId("headline").title = words(view.rules_title);
  setText("aim", words(view.aim));
  for (const label of all(".deal-name")) label.textContent = words(view.deal_name);
  byId("score-figure").hidden = !view.settings.show_score;
  byId("timer").hidden = !view.settings.show_timer;
  byId("redeals-figure").hidden = !view.can.count_redeals;
  setText("redeals-left", words(board.redeals_left));
  const score = view.score_before + board.score;
  setText("score", figure(score));
  byId("score").dataset.score = `${score}`;
}

function drawTime() {
  if (state.view) setText("time", duration(timeOnShow(state, performance.now())));
}

/** @param {() => void} [failed] */
async function findGrade(failed) {
  const graded = await ask("grade", {}, failed);
  if (graded) dispatch("gradeFound", { headline: graded.headline });
  return graded;
}

async function showGrade() {
  const graded = await findGrade();
  if (graded) dispatch("said", { text: words(graded.remark) });
}

export function setUp() {
  watch((each) => [viewOnShow(each), boardOnShow(each), each.grade], drawFacts);
  watch((each) => [each.clock, viewOnShow(each)], drawTime);
  setInterval(drawTime, TICK_MS);
  watchView((view) => view.can.regrade && hasGradeToShow(state, view) && findGrade(quietly));
  defineActions({ grade: () => enqueue(() => void showGrade()) });
}
