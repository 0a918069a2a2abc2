/** Draws the review's panel. The board draws its steps. */

import { dispatch, watch } from "../store.js";
import { t, tn, words } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { byId, onClick, setEnabled } from "../ui/dom.js";
import { setText } from "../ui/pieces.js";
import { defineKeys } from "../ui/shortcuts.js";
import { closeReview, goTo, openReview, stepBy, switchLines, tryAgain } from "./actions.js";
import { drawChart } from "./chart.js";
import { commentOnShow, overallInWords, rangeOf, verdictInWords } from "./state.js";

/**
 * @import { State } from "../store.js"
 * @import { Reviewing } from "./state.js"
 */

const timeline = byId("timeline", HTMLInputElement);

/** @type {(now: State, before: State) => void} */
function draw({ review, isCharting }, before) {
  const table = byId("table");
  byId("review").hidden = !table.classList.toggle("reviewing", review !== null);
  byId("show-chart").ariaExpanded = `${table.classList.toggle("charting", isCharting)}`;
  table.classList.toggle("watching", review?.win !== undefined);
  if (!review) return;
  drawFindings(review);
  drawTimeline(review);
  if (!before.review) timeline.focus();
}

/** @param {Reviewing} review */
function drawFindings(review) {
  const [{ found, win, step, summary }, comment] = [review, commentOnShow(review)];
  setText("review-summary", words(found.summary));
  byId("review-verdict").dataset.verdict = comment?.tone ?? "";
  setText("review-verdict", verdictInWords(review));
  setText("review-detail", words(win ? found.watching : comment?.detail));
  setText("review-cost", words(comment?.cost_in_words));
  setText("review-overall", overallInWords(review));
  setText("review-figures", words(summary?.figures));
  setText("review-step", words(step?.caption));
  setText("watch", win ? t("My moves") : words(found.watch_label));
  byId("watch").hidden = !found.watch_label;
  byId("try-again").hidden = found.retry_limit === null;
  byId("legend").classList.toggle("luckless", !found.has_luck);
}

/** @param {Reviewing} review */
function drawTimeline(review) {
  const [{ wanted, shown, win, comments }, [first, last]] = [review, rangeOf(review)];
  Object.assign(timeline, { min: first, max: last, value: wanted });
  timeline.ariaValueText = tn("After {count} move", "After {count} moves", shown);
  drawChart(byId("chart"), {
    length: last - first,
    shown: wanted - first,
    comments: win ? {} : comments,
  });
  setEnabled(byId("step-back"), wanted > first);
  setEnabled(byId("step-on"), wanted < last);
}

export function setUp() {
  const [back, on] = [() => stepBy(-1), () => stepBy(1)];
  watch(({ review, isCharting }) => [review, isCharting], draw);
  timeline.addEventListener("input", () => goTo(timeline.valueAsNumber));
  onClick("step-back", back);
  onClick("step-on", on);
  onClick("watch", switchLines);
  onClick("show-chart", () => dispatch("chartSwitched"));
  onClick("close-review", closeReview);
  onClick("try-again", tryAgain);
  defineActions({ review: openReview });
  defineKeys("table", { r: openReview });
  defineKeys("review", { escape: closeReview });
  defineKeys("review", { arrowleft: back, arrowright: on }, "while held");
}
