/** Asking the coach for a review, a step at a time. */

import { ask, askPatiently, quietly } from "../host/ask.js";
import { enqueue } from "../host/queue.js";
import { currentView, elapsed, showView } from "../host/views.js";
import { dispatch, state } from "../store.js";
import { perform } from "../ui/actions.js";
import { weighingOrder } from "./state.js";

/** @import { Reviewing, Subject } from "./state.js" */

/** @param {Subject} [subject] Looking at a past game leaves the one in play as it is. */
export function openReview(subject = {}) {
  enqueue(() => {
    if (!state.review) void load(subject);
  });
}

/** @param {Subject} subject */
async function load(subject) {
  const found = await ask("review", subject);
  if (!found || state.review) return;
  dispatch("reviewOpened", { found, subject, now: performance.now() });
  await catchUp();
  await weighEachMove(found, subject);
}

/** @type {(found: Reviewing["found"], subject: Subject) => Promise<void>} */
async function weighEachMove(found, subject) {
  const isOpen = () => state.review?.found === found;
  for (const made of weighingOrder(found)) {
    const comment = await askPatiently("review/comment", { ...subject, made }, isOpen);
    if (!isOpen()) return;
    if (!comment) return dispatch("gameWeighed", { summary: null });
    dispatch("moveWeighed", { made, comment });
  }
  const summary = await askPatiently("review/summary", subject, isOpen);
  if (!isOpen()) return;
  dispatch("gameWeighed", { summary: summary ?? null });
  const fewest = found.counts_fewest && (await ask("result/fewest", subject, quietly));
  if (fewest) dispatch("gameWeighed", { fewest });
}

/** Brings the table to where the timeline stands, with one request in flight at a time. */
async function catchUp() {
  if (!state.review || state.review.isFetching) return;
  const { found, subject, win, wanted: made } = state.review;
  dispatch("stepAsked");
  const step = win
    ? win.steps[made - win.starts_at]
    : await ask("review/step", { ...subject, made });
  if (state.review?.found !== found) return;
  dispatch("stepArrived", { step, made });
  if (step && (state.review.wanted !== made || state.review.win !== win)) await catchUp();
}

/** @param {number} made */
export function goTo(made) {
  dispatch("timelineMoved", { made });
  void catchUp();
}

/** @param {number} moves */
export const stepBy = (moves) => goTo((state.review?.wanted ?? 0) + moves);

/** Changes between the player's own moves and a win. */
export async function switchLines() {
  const { review } = state;
  const win = review && !review.win ? await ask("review/answer", review.subject) : undefined;
  if (!win && !review?.win) return;
  dispatch("lineChosen", { win });
  await catchUp();
}

export function tryAgain() {
  if (!state.review) return;
  const { found, subject, wanted } = state.review;
  const made = Math.min(wanted, found.retry_limit ?? 0);
  perform("try-again", { id: found.view.game_id, made, line_id: subject.line_id });
}

export function closeReview() {
  if (state.review) showView({ ...currentView(), elapsed_ms: elapsed() });
}
