import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, viewOf } from "../testing/page.js";
import { elapsedAt } from "./state.js";

test("the clock runs only in a game under way, on show, not paused, with a host", () => {
  const page = new Page();
  const after = (milliseconds) => elapsedAt(page.state, page.wait(milliseconds).now);
  assert.equal(after(5000), 0);
  page.show(viewOf({ elapsed_ms: 1000, clock_runs: true }));
  assert.equal(after(2000), 3000);
  page.do("visibilityChanged", { isHidden: true, now: page.now });
  assert.equal(after(60_000), 3000);
  page.do("visibilityChanged", { isHidden: false, now: page.now });
  assert.equal(after(1000), 4000);
  page.do("pauseChanged", { isPaused: true, now: page.now });
  page.show(viewOf({ elapsed_ms: 4000, clock_runs: true }));
  assert.equal(after(60_000), 4000);
  page.do("pauseChanged", { isPaused: false, now: page.now });
  assert.equal(after(0), 4000);
  page.do("hostLost", { now: page.now });
  assert.equal(after(1000), 4000);
});

test("a predicted game keeps its clock, and a predicted ending takes the host's time", () => {
  const confirmed = (runs) => {
    const page = new Page(viewOf({ elapsed_ms: 14_000, clock_runs: runs }));
    const view = viewOf({ elapsed_ms: 5000, clock_runs: runs });
    return elapsedAt(page.do("viewConfirmed", { view, now: page.now }), page.now);
  };
  assert.deepEqual([confirmed(true), confirmed(false)], [14_000, 5000]);
});
