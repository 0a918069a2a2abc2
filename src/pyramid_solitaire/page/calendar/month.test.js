import assert from "node:assert/strict";
import { test } from "node:test";
import { Page } from "../testing/page.js";
import { CHALLENGE, streakInWords, winsInWords } from "./state.js";

test("it opens on this month of a preset, and turns no further on than that", () => {
  const page = new Page();
  assert.deepEqual(page.do("calendarOpened", { game: "3/all" }).calendar, {
    game: "0/all",
    monthsBack: 0,
  });
  assert.deepEqual(
    [1, -1, -1].map((back) => page.do("calendarTurned", { back }).calendar.monthsBack),
    [1, 0, 0],
  );
});

test("days won in another game are counted, and told apart", () => {
  const [here, elsewhere] = [true, false].map((isWon) => ({ is_won: isWon, has_any_win: true }));
  const wins = (game, ...days) => winsInWords({ first: new Date(2026, 2), game, days });
  assert.equal(wins("0/all", here), "Won in March: 1 day.");
  assert.equal(wins("0/all", elsewhere), "Won in March: 1 day. None in Classic.");
  assert.equal(wins(CHALLENGE, here, elsewhere), "Won in March: 2 days. 1 as the challenge.");
  assert.deepEqual(
    [0, 2].map((streak) => streakInWords({ game: "0/all", streak })),
    ["Win today’s to start a streak.", "Streak: 2 days."],
  );
});
