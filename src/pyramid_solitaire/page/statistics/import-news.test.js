import assert from "node:assert/strict";
import { test } from "node:test";
import { newsInWords, progressInWords, stopInWords } from "./import-news.js";

const imported = (more) => ({
  added: 0,
  continued: 0,
  branched: 0,
  known: 0,
  puzzles: 0,
  games_checked: 3000,
  ...more,
});

test("an import tells what it has brought in", () => {
  assert.equal(newsInWords(imported({ known: 1 })), "Nothing new. 1 game already here.");
  assert.equal(
    newsInWords(imported({ added: 1200, continued: 1, puzzles: 2 })),
    "Added 1,200 games. Brought 1 game up to date. Brought in 2 puzzles.",
  );
});

test("its progress is told in tenths, and so is where it stopped", () => {
  assert.equal(progressInWords(imported()), "Checking every game…");
  assert.equal(
    progressInWords(imported({ added: 1000, known: 100 })),
    "Importing 3,000 games: 30%",
  );
  assert.equal(
    stopInWords(imported({ added: 20 }), "No room."),
    "The import stopped after 20 of 3,000 games. Added 20 games. No room. Import the file again for the rest.",
  );
});
