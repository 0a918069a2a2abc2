/** The review: a timeline to step through on the table, and what the coach found. */

import { byId, setEnabled } from "../dom.js";
import { enqueue, report } from "../host/queue.js";
import { currentView, isReviewing, setReviewing, showView } from "../host/state.js";
import { drawBoard, markBlocking, markHint } from "../table/board.js";
import { elapsed, setClock, showTime } from "../table/clock.js";
import { drawFacts } from "../table/facts.js";
import { select } from "../table/gestures.js";
import { say, withdrawComplaints, withSpokenCards } from "../text/messages.js";
import { cardsOf, counted } from "../text/words.js";
import { ask, forgetQuestions } from "./ask.js";
import { tryAgain } from "./hints.js";
import { drawOdds } from "./odds-chart.js";

/** @import { ChartPoint, Finding } from "../host/protocol.js" */

const timeline = byId("timeline", HTMLInputElement);
/** @type {Map<number, ChartPoint>} */
const odds = new Map();
/** @type {number | null} */
let losingMove = null;
let isFetchingStep = false;
/** Names a past game. Empty for the game in play, as it stands. @type {{ id?: number }} */
let subject = {};
let gameId = 0;
let shownStep = 0;

/**
 * @param {string} id
 * @param {string | null} text
 */
function fill(id, text) {
  byId(id).replaceChildren(...withSpokenCards(text ?? ""));
}

/** @param {number} [id] A past game. Looking at it leaves the one in play as it is. */
export function openReview(id) {
  enqueue(() => {
    if (!isReviewing()) void load({ id });
  });
}

/** @param {typeof subject} game */
async function load(game) {
  const review = await ask("review", game);
  if (!review || isReviewing()) return;
  const { finding, view } = review;
  const { made } = view.board;
  [subject, gameId, losingMove] = [game, view.game_id, finding.losing_move];
  shownStep = made;
  odds.clear();
  fill("review-summary", finding.summary);
  fill("review-reason", finding.reason);
  fill("review-verdict", "");
  fill("review-detail", "");
  byId("try-again").hidden = losingMove === null;
  timeline.max = `${made}`;

  select();
  markHint([], false);
  say("");
  setClock(elapsed(), false);
  setReviewing(true);
  withdrawComplaints();
  drawFacts(view);
  if (game.id) showTime(view.elapsed_ms);
  timeline.focus();
  await goTo(losingMove ? losingMove - 1 : made);
  void conclude(finding);
  for (const point of review.chart_moves) {
    const found = isReviewing() ? await ask("review/odds", { ...subject, made: point }) : undefined;
    if (!found) return;
    odds.set(point, found);
    drawChart();
  }
}

/** @param {Finding} finding */
async function conclude({ outcome }) {
  if (outcome === "lost") fill("review-detail", "Weighing it against the other moves…");
  const found = await ask("review/conclusion", subject, (error) => {
    fill("review-detail", "");
    report(error);
  });
  if (!found) return;
  byId("review-verdict").dataset.verdict = found.verdict ?? "";
  fill("review-verdict", found.title);
  fill("review-detail", found.explanation);
}

/** @param {number} made */
async function goTo(made) {
  timeline.value = `${made}`;
  drawChart();
  if (isFetchingStep) return;
  isFetchingStep = true;
  const asked = timeline.valueAsNumber;
  const step = await ask("review/step", { ...subject, made: asked });
  isFetchingStep = false;
  if (step) shownStep = asked;
  else {
    timeline.value = `${shownStep}`;
    drawChart();
    return;
  }
  drawBoard(step.board, gameId);
  const atFault =
    step.next_move === "draw" ? step.board.stock.face_up : cardsOf(step.next_move ?? "");
  markBlocking(asked + 1 === losingMove ? atFault : []);
  const next = step.next_in_words
    ? `Next, move ${asked + 1}: ${step.next_in_words}`
    : "Last position";
  fill("review-step", next);
  timeline.ariaValueText = `After ${counted(asked, "move")}`;
  if (asked !== timeline.valueAsNumber) await goTo(timeline.valueAsNumber);
}

function drawChart() {
  const [shown, length] = [timeline.valueAsNumber, Number(timeline.max)];
  drawOdds(byId("odds-chart"), { odds, length, shown, losingMove });
  const point = odds.get(shown);
  byId("review-odds").textContent = point
    ? `Can be won in ${point.percent} of the possible stock orders`
    : "Fair odds, move by move";
  setEnabled(byId("step-back"), shown > 0);
  setEnabled(byId("step-on"), shown < length);
}

export function closeReview() {
  if (!isReviewing()) return;
  forgetQuestions();
  showView({ ...currentView(), elapsed_ms: elapsed() });
}

/** @param {number} moves */
export const stepBy = (moves) => void goTo(timeline.valueAsNumber + moves);

export function setUpReview() {
  timeline.addEventListener("input", () => stepBy(0));
  byId("step-back").addEventListener("click", () => stepBy(-1));
  byId("step-on").addEventListener("click", () => stepBy(1));
  byId("close-review").addEventListener("click", closeReview);
  byId("try-again").addEventListener("click", () => {
    // Nothing after the losing move is worth trying from.
    tryAgain(gameId, Math.min(timeline.valueAsNumber, (losingMove ?? 1) - 1));
  });
}
