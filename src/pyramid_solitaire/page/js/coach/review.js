/** The review: a timeline to step through on the table, and what the coach found. */

import { byId, setEnabled } from "../dom.js";
import { enqueue } from "../host/queue.js";
import { currentView, isReviewing, setReviewing, showView } from "../host/state.js";
import { drawBoard, markBlocking, markHint } from "../table/board.js";
import { elapsed, setClock, showTime } from "../table/clock.js";
import { drawFacts } from "../table/facts.js";
import { select } from "../table/gestures.js";
import { say, withdrawComplaints, withSpokenCards } from "../text/messages.js";
import { cardsOf, counted } from "../text/words.js";
import { ask, askPatiently, forgetQuestions } from "./ask.js";
import { drawChart } from "./chart.js";
import { tryAgain } from "./hints.js";

/** @import { Answer, Comment, Review, Step } from "../host/protocol.js" */

const timeline = byId("timeline", HTMLInputElement);
/** @type {Map<number, Comment>} */
const comments = new Map();
/** @type {Review} */
let review;
/** Names a past game's try. Empty for the game in play. @type {{ id?: number, line_id?: string }} */
let subject = {};
/** While it is on show in place of the player's moves. @type {Answer | undefined} */
let answer;
let isFetchingStep = false;
let shownStep = 0;

/**
 * @param {string} id
 * @param {string} [text]
 */
function fill(id, text = "") {
  // Otherwise a screen reader would say it again.
  if (byId(id).textContent !== text) byId(id).replaceChildren(...withSpokenCards(text));
}

/** @param {typeof subject} [game] Looking at a past game leaves the one in play as it is. */
export function openReview(game = {}) {
  enqueue(() => {
    if (!isReviewing()) void load(game);
  });
}

/** @param {typeof subject} game */
async function load(game) {
  const found = await ask("review", game);
  if (!found || isReviewing()) return;
  [subject, review] = [game, found];
  const { finding, view } = review;
  shownStep = view.board.made;
  comments.clear();
  fill("review-summary", finding.summary);
  fill("review-overall", "Weighing each move…");
  fill("review-figures");
  byId("legend").classList.toggle("luckless", !view.is_rated || !view.board.stock);
  byId("try-again").hidden = finding.losing_move === null;
  byId("watch").hidden = finding.outcome === "unwinnable" || finding.outcome === "winnable";

  select();
  say("");
  setClock(elapsed(), false);
  setReviewing(true);
  withdrawComplaints();
  drawFacts(view);
  if (game.id) showTime(view.elapsed_ms);
  timeline.focus();
  await watch(undefined);
  await weighEachMove();
}

async function weighEachMove() {
  const [mine, losing] = [review, (review.finding.losing_move ?? 0) - 1];
  const isOpen = () => isReviewing() && review === mine;
  const order = Array.from({ length: review.weighed_moves }, (_, made) => made);
  for (const made of new Set(losing < 0 ? order : [losing, ...order])) {
    const comment = await askPatiently("review/comment", { ...subject, made }, isOpen);
    if (!comment) return isOpen() && fill("review-overall");
    comments.set(made, comment);
    drawTimeline();
    if (made === shownStep) drawComment();
  }
  const summary = await askPatiently("review/summary", subject, isOpen);
  if (!isOpen()) return;
  fill("review-overall", summary?.remark ?? "");
  fill("review-figures", summary?.figures ?? "");
  if (review.finding.outcome !== "won" || !review.view.is_rated || !review.view.board.stock) return;
  const fewest = await ask("result/fewest", subject, () => {});
  const shortest = fewest && `The shortest possible win takes ${counted(fewest, "move")}.`;
  if (shortest) fill("review-overall", `${summary?.remark ?? ""} ${shortest}`.trim());
}

/** @param {Answer | undefined} win Undefined for the player's own moves. */
function watch(win) {
  const { finding, view } = review;
  answer = win;
  byId("table").classList.toggle("watching", win !== undefined);
  byId("watch").textContent = win ? "My moves" : view.wording.watch;
  timeline.min = `${win?.starts_at ?? 0}`;
  timeline.max = `${win ? win.starts_at + win.steps.length - 1 : view.board.made}`;
  const otherwise = finding.outcome === "won" ? 0 : view.board.made;
  const opening = finding.losing_move ? finding.losing_move - 1 : otherwise;
  return goTo(win?.starts_at ?? opening);
}

/** @param {number} made */
async function goTo(made) {
  timeline.value = `${made}`;
  drawTimeline();
  if (isFetchingStep) return;
  isFetchingStep = true;
  const [asked, source] = [timeline.valueAsNumber, answer];
  const step = source
    ? source.steps[asked - source.starts_at]
    : await ask("review/step", { ...subject, made: asked });
  isFetchingStep = false;
  if (!step) {
    timeline.value = `${shownStep}`;
    drawTimeline();
    return;
  }
  drawStep(step, asked);
  if (asked !== timeline.valueAsNumber || source !== answer) await goTo(timeline.valueAsNumber);
}

/**
 * @param {Step} step
 * @param {number} made
 */
function drawStep({ board, next_move: move, next_in_words: words }, made) {
  shownStep = made;
  drawBoard(board, review.view.game_id);
  const drawn = move === "draw" ? (board.stock?.face_up ?? []) : undefined;
  markHint(drawn ?? cardsOf(move ?? "redeal"), drawn?.length === 0);
  const end = board.status === "won" ? "Won" : "Last position";
  fill("review-step", words ? `Next, move ${made + 1}: ${words}` : end);
  timeline.ariaValueText = `After ${counted(made, "move")}`;
  drawComment();
}

function drawComment() {
  const comment = answer ? undefined : comments.get(shownStep);
  const isLosing = shownStep + 1 === review.finding.losing_move;
  // The line above names the losing move, and would seem to be what is marked.
  const which = isLosing ? "" : `Move ${shownStep + 1}: `;
  byId("review-verdict").dataset.verdict = comment?.tone ?? "";
  fill("review-verdict", comment?.title ? which + comment.title : "");
  fill("review-detail", answer ? review.view.wording.watching : comment?.sentences.join(" "));
  fill("review-cost", comment?.cost_in_words ?? "");
  markBlocking(comment?.cards ?? []);
}

function drawTimeline() {
  const [shown, first, last] = [timeline.value, timeline.min, timeline.max].map(Number);
  const data = { length: last - first, shown: shown - first };
  drawChart(byId("chart"), { ...data, comments: answer ? new Map() : comments });
  setEnabled(byId("step-back"), shown > first);
  setEnabled(byId("step-on"), shown < last);
}

async function switchLines() {
  if (answer) return watch(undefined);
  const win = await ask("review/answer", subject);
  if (win) await watch(win);
}

function switchChart() {
  byId("show-chart").ariaExpanded = `${byId("table").classList.toggle("charting")}`;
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
  byId("watch").addEventListener("click", switchLines);
  byId("show-chart").addEventListener("click", switchChart);
  byId("close-review").addEventListener("click", closeReview);
  byId("try-again").addEventListener("click", () => {
    // Nothing after the losing move is worth trying from.
    const made = Math.min(timeline.valueAsNumber, (review.finding.losing_move ?? 1) - 1);
    tryAgain(review.view.game_id, made, subject.line_id);
  });
}
