import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOnShow } from "../board/state.js";
import { timeOnShow } from "../facts/state.js";
import { Page, text, viewOf } from "../testing/page.js";
import { overallInWords, verdictInWords, weighingOrder } from "./state.js";

const FOUND = {
  view: viewOf({ board: { made: 7 }, elapsed_ms: 99 }),
  losing_move: 5,
  opens_at: 4,
  weighed_moves: 7,
};
const stepAt = (made) => ({ made, step: { board: { made }, hinted: ["2d"], hints_stock: false } });

function opened(subject = {}) {
  const page = new Page(viewOf({ elapsed_ms: 5000, clock_runs: true }));
  page.wait(1000).do("reviewOpened", { found: FOUND, subject, now: page.now });
  page.do("stepArrived", stepAt(4));
  return page;
}

test("a review shows its step and stops the clock, until a view arrives", () => {
  const page = opened().wait(9000);
  assert.deepEqual([boardOnShow(page.state).made, page.state.hinted.cards], [4, ["2d"]]);
  assert.deepEqual(
    [timeOnShow(page.state, page.now), timeOnShow(opened({ id: 3 }).state, 0)],
    [6000, 99],
  );
  const after = page.show(viewOf());
  assert.deepEqual([after.review, boardOnShow(after).made, after.hinted.cards], [null, 0, []]);
});

test("the timeline keeps to the line on show, and goes back if a step does not come", () => {
  const page = opened();
  const goTo = (made) => page.do("timelineMoved", { made }).review.wanted;
  assert.deepEqual([goTo(-1), goTo(8)], [0, 7]);
  assert.equal(page.do("stepArrived", { step: undefined, made: 7 }).review.wanted, 4);
  page.do("lineChosen", { win: { starts_at: 3, steps: Array(30) } });
  assert.deepEqual([goTo(0), goTo(99)], [3, 32]);
  assert.equal(page.do("lineChosen", { win: undefined }).review.wanted, 4);
});

test("the losing move is weighed first, and any other is named by its number", () => {
  assert.deepEqual(weighingOrder(FOUND), [4, 0, 1, 2, 3, 5, 6]);
  const page = opened();
  for (const made of [0, 4])
    page.do("moveWeighed", { made, comment: { title: text("Blunder"), cards: ["Jh"] } });
  assert.deepEqual([verdictInWords(page.state.review), page.state.blocking], ["Blunder", ["Jh"]]);
  assert.equal(verdictInWords(page.do("stepArrived", stepAt(0)).review), "Move 1: Blunder");
});

test("the last line tells how the weighing is going", () => {
  const page = opened();
  assert.equal(overallInWords(page.state.review), "Weighing each move…");
  page.do("gameWeighed", { summary: { remark: text("Well played.") } });
  const { review } = page.do("gameWeighed", { fewest: 36 });
  assert.equal(overallInWords(review), "Well played. The shortest possible win takes 36 moves.");
});
