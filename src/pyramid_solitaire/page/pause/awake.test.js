import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, viewOf } from "../testing/page.js";
import { needsTheScreen } from "./state.js";

test("the screen is needed in a game that is on show and not paused", () => {
  const page = new Page();
  assert.equal(needsTheScreen(page.state), true);
  assert.equal(needsTheScreen(page.do("dialogOpened", { id: "pause-dialog" })), false);
  assert.equal(
    needsTheScreen(new Page().do("visibilityChanged", { isHidden: true, now: 0 })),
    false,
  );
});

test("once the game is over, it is needed only to follow Solve", () => {
  const page = new Page(viewOf({ board: { status: "won" } }));
  const solving = page.do("dialogOpened", { id: "solve-dialog" });
  const following = { ...solving, solve: { entry: { isFollowing: true } } };
  const closed = { ...following, dialog: null };
  assert.deepEqual([solving, following, closed].map(needsTheScreen), [false, true, false]);
});
