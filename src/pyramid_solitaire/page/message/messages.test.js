import assert from "node:assert/strict";
import { test } from "node:test";
import { offer, Page, pile, text, viewOf } from "../testing/page.js";
import { offersInLine } from "./state.js";

test("a complaint is shown where the player is looking, and goes with its dialog", () => {
  const page = new Page();
  assert.deepEqual(page.do("complained", { text: "No." }).message, {
    text: "No.",
    isTrouble: true,
  });
  page.do("dialogOpened", { id: "options-dialog" });
  assert.equal(page.do("complained", { text: "Never." }).alert.text, "Never.");
  assert.deepEqual(
    [page.do("dialogClosed", { id: "options-dialog" }).alert.text, page.said],
    ["", "No."],
  );
});

test("Show grade is withdrawn once the grade is known, under those rules", () => {
  const graded = { can: { grade: true }, offers: [offer("Show grade", "grade")] };
  const page = new Page(viewOf(graded));
  assert.equal(offersInLine(page.state).length, 1);
  assert.equal(offersInLine(page.do("gradeFound", { headline: text("Classic · Hard") })).length, 0);
  assert.equal(offersInLine(page.show(viewOf({ ...graded, rules: "2/all" }))).length, 1);
});

test("a screen reader hears what each change does, and nothing of one that moves no card", () => {
  const page = new Page();
  assert.match(
    page.state.narration.text,
    /^0 moves made. Available: 5♦, 5♠, .*24 cards. The waste is empty.$/,
  );
  const drawn = {
    made: 1,
    last_move: "draw",
    stock: pile("stock", 23, "8c"),
    piles: [pile("waste", 1, "3s")],
  };
  const { narration } = page.show(viewOf({ board: drawn }));
  assert.equal(narration.text, "Drew. On the stock: 8♣, 23 cards. On the waste: 3♠.");
  assert.equal(page.show(viewOf({ board: drawn })).narration, narration);

  const { pyramid } = viewOf().board;
  pyramid[19].covered_by = [];
  const removed = {
    ...drawn,
    made: 2,
    last_move: "5d+8d",
    pyramid,
    bonuses: [{ row: 6, points: 25 }],
  };
  assert.equal(
    page.show(viewOf({ board: removed })).narration.text,
    "Removed 5♦ and 8♦. A row is cleared, for 25 points. Now available: 8♥.",
  );
  assert.equal(page.show(viewOf({ board: drawn })).narration.text, "Undone.");
});
