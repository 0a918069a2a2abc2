import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, text } from "../testing/page.js";
import { pileSizes, rulesNow, tokens } from "./entry.js";
import { isBetweenAnswers, questionIn } from "./following.js";
import { pileKeyOf, promptOf } from "./prompts.js";
import { shiftOnOffer } from "./shifting.js";
import { faceOf } from "./state.js";
import { countIn, isMet, tallyInWords } from "./tally.js";
import { readKey } from "./typing.js";

const RANKS = "T7T7J4QAQ2A64JT29T38955A7928382JAQ354J66Q7986K53KKK4";
const [PYRAMID, STOCK] = [RANKS.slice(0, 28), RANKS.slice(28)];
/** After 5♦ and 8♦ have gone from the bottom row. */
const BEGUN = `${RANKS.slice(0, 21)}-${RANKS.slice(22, 27)}-`;

class Screen extends Page {
  get solve() {
    return this.state.solve;
  }

  get entered() {
    return tokens(this.solve.entry).join("").replaceAll("??", "?").replaceAll("--", "-");
  }

  get prompt() {
    return promptOf(this.solve);
  }

  type(keys) {
    for (const key of keys) {
      const { tokens, lastKey } = readKey(this.solve.lastKey, key);
      this.do("rankKeyTyped", { lastKey });
      for (const token of tokens) this.do("tokenEntered", { token });
    }
    return this;
  }

  press(...edits) {
    for (const edit of edits) this.do("solveEdited", { edit });
    return this;
  }

  pick(part, index) {
    this.do("placePicked", { place: { part, index } });
    return this;
  }

  /** Returns the complaint, if there is one. */
  pressSolve() {
    return this.do("solvePressed").alert.text;
  }

  answer(more) {
    const steps = ["a", "b", "c"].map((moves) => ({ moves }));
    const solved = {
      summary: text("It can be won."),
      steps,
      starts_after: 0,
      asks_for: null,
      gains: [0, 0, 0, 0],
      ...more,
    };
    this.do("answerArrived", { solved, isFresh: true });
    return this;
  }

  paste(ranks, more) {
    const parts = { pyramid: [...ranks.slice(0, 28)], stock: [...ranks.slice(28)] };
    this.do("pastedTextRead", { found: { parts, rules: "2/pyramid", caution: text(""), ...more } });
    return this;
  }

  reloaded() {
    const again = new Screen();
    const { entry, cleared } = JSON.parse(JSON.stringify(this.solve));
    again.do("solveRestored", { entry, cleared });
    return again;
  }
}

const typed = (keys) => new Screen().type(keys);

test("ranks are typed as letters or numbers, and a 1 waits for what follows", () => {
  assert.equal(typed("10 7,x t0 1 11 12 13 1k q").entered, "T7TTTAJQKAKQ");
  assert.equal(typed("1").prompt, "Now 0 to 3, or a space for an Ace.");
});

test("the prompt leads through a whole deal", () => {
  const screen = new Screen();
  assert.equal(screen.prompt, "Enter row 1, card 1.");
  assert.equal(screen.pressSolve(), "Enter row 1, card 1 first, or mark it as gone.");
  assert.equal(screen.type(PYRAMID).prompt, "Enter stock card 1, or press Solve.");
  assert.equal(screen.type(STOCK).prompt, "The stock’s top card is the 3. If not, Reverse it.");
  assert.equal(screen.type("K").prompt, "First pick the card to change.");
  assert.equal(screen.press("reverse").entered, PYRAMID + [...STOCK].reverse().join(""));
});

test("a fifth card of a rank is pointed out until it is corrected", () => {
  const screen = typed(RANKS.replace("Q", "7"));
  assert.equal(screen.prompt, "There are too many 7s. Pick a wrong one to change it.");
  assert.equal(screen.pick("pyramid", 6).type("Q").entered, RANKS);
});

test("the arrow keys move the cursor from part to part", () => {
  const screen = typed(RANKS).press("cursor back");
  assert.equal(screen.prompt, "Change stock card 24.");
  assert.equal(screen.pick("stock", 0).press("cursor back").prompt, "Change row 7, card 7.");
  assert.equal(screen.press("cursor on", "cursor on").prompt, "Change stock card 2.");
});

test("Clear can be taken back, even after a reload and a stray key", () => {
  const screen = typed(RANKS).press("clear").reloaded();
  assert.equal(screen.entered, "");
  assert.equal(screen.type("5").press("erase", "clear").entered, RANKS);
});

test("what cannot be read back from the browser starts a blank entry", () => {
  for (const entry of [
    undefined,
    { parts: null },
    { parts: { pyramid: [] } },
    { rules: "chess" },
  ]) {
    const { solve } = new Screen().do("solveRestored", { entry });
    assert.deepEqual(solve.entry, new Screen().solve.entry);
  }
});

test("a skipped card is inserted, and a doubled one closed up", () => {
  const skipped = typed(RANKS.slice(0, 5) + RANKS.slice(6)).pick("pyramid", 5);
  assert.equal(shiftOnOffer(skipped.solve.entry), "insert");
  assert.equal(shiftOnOffer(skipped.press("shift").solve.entry), "close up");
  assert.equal(skipped.press("shift").entered, RANKS.slice(0, 5) + RANKS.slice(6));
  assert.equal(skipped.pick("pyramid", 5).press("shift").type("4").entered, RANKS);

  const doubled = typed(RANKS.slice(0, 6) + RANKS.slice(5, 40))
    .pick("pyramid", 5)
    .press("erase", "shift");
  doubled.type(RANKS.slice(39, 45)).pick("stock", 11).press("erase", "shift").type(RANKS.slice(45));
  assert.equal(doubled.entered, RANKS);
});

test("closing up takes no unseen card into the pyramid", () => {
  const screen = typed(RANKS.slice(0, 6) + RANKS.slice(5, 27));
  screen.pressSolve();
  screen.pick("pyramid", 5).press("erase", "shift").type("8");
  assert.equal(screen.entered, PYRAMID + "?".repeat(24));
});

test("erased places in a pile stay open, over a reload too", () => {
  const screen = typed(RANKS).pick("stock", 3).press("erase", "erase").reloaded();
  assert.equal(screen.entered, RANKS.slice(0, 30) + RANKS.slice(32));
  assert.equal(screen.prompt, "Enter the card to go in at stock card 3.");
  assert.equal(screen.pressSolve(), "Enter stock card 3 first, or press Close up.");
  assert.equal(screen.type("2J").entered, RANKS);
});

test("typing returns to its pile after a correction", () => {
  const screen = typed(RANKS.slice(0, 5) + RANKS.slice(6, 28) + RANKS.slice(31))
    .press("next pile")
    .type("2");
  assert.match(screen.pick("pyramid", 5).press("shift").type("4").prompt, /^Enter waste card 2/);
  screen.type("3").pick("waste", 1).press("shift").type("8").press("erase").type("3");
  assert.equal(screen.entered, `${PYRAMID}${RANKS.slice(31)}283`);
});

test("a short stock is asked about, and filled in only if it is unseen", () => {
  for (const [haveGone, rest] of [
    [true, ""],
    [false, "?"],
  ]) {
    const screen = typed(RANKS.replace("K", ""));
    screen.pressSolve();
    assert.deepEqual(
      [screen.prompt, screen.solve.needsAnswer],
      ["A stock has 24 cards. Where is the other one?", false],
    );
    screen.do("shortStockExplained", { haveGone });
    assert.deepEqual(
      [screen.entered, screen.solve.needsAnswer],
      [RANKS.replace("K", "") + rest, true],
    );
  }
});

test("a game in the middle with cards unseen is led to what it lacks", () => {
  const screen = typed(BEGUN);
  assert.deepEqual(
    [screen.prompt, pileKeyOf(screen.solve.entry)],
    ["Enter stock card 1, or press Next pile.", "next-pile"],
  );
  screen
    .type(`2${"?".repeat(21)}`)
    .press("next pile")
    .type("83");
  assert.equal(screen.prompt, "Enter the cards that have gone: 2 more.");
  assert.match(screen.type("5").pressSolve(), /^1 card is missing/);
  assert.equal(screen.type("8").pressSolve(), "");
});

test("a waste and the redeals left outlast a look at another game", () => {
  const screen = typed(BEGUN + STOCK.slice(2))
    .press("next pile")
    .type("83");
  const before = screen.entered;
  screen.do("solveChoiceMade", { redeals: "1" });
  screen.do("solveChoiceMade", { rules: "giza" });
  assert.deepEqual(Object.keys(pileSizes(screen.solve.entry)), ["stock"]);
  screen.do("solveChoiceMade", { rules: "2/pyramid" });
  assert.deepEqual([screen.entered, rulesNow(screen.solve.entry)], [before, "1/pyramid"]);
});

test("the game picked under Play is taken up only by a blank entry of another game", () => {
  const rulesAfter = (screen, rules) => screen.do("solveOpened", { rules }).solve.entry.rules;
  assert.deepEqual(
    [rulesAfter(typed(""), "giza"), rulesAfter(typed(""), "0/all"), rulesAfter(typed("5"), "giza")],
    ["giza", "2/pyramid", "2/pyramid"],
  );
});

test("one wrong paste after another still leads back to the player's own cards and rules", () => {
  const screen = typed(RANKS.slice(0, 20)).paste(STOCK + PYRAMID, {
    rules: "giza",
    rules_title: text("Giza"),
  });
  assert.equal(screen.solve.entry.note, "Rules changed to Giza, to suit the text.");
  screen.paste(RANKS).press("restore");
  assert.deepEqual([screen.entered, screen.solve.entry.rules], [RANKS.slice(0, 20), "2/pyramid"]);
  assert.equal(screen.press("clear").paste(RANKS).press("restore").entered, RANKS.slice(0, 20));
});

test("steps are made and taken back, and the host is asked only for those it has not sent", () => {
  const screen = typed(RANKS).answer().press("step on", "step on", "step back");
  assert.deepEqual(
    [faceOf(screen.solve), screen.solve.entry.followed, screen.solve.needsAnswer],
    ["following", ["a"], false],
  );
  const again = screen.reloaded();
  assert.equal(again.do("solveOpened", {}).solve.needsAnswer, true);
  assert.equal(again.answer({ starts_after: 1 }).prompt, "From step 2: It can be won.");
  assert.equal(again.press("step back").solve.needsAnswer, true);
});

test("the last step known stays on show until the host has sent the next", () => {
  const screen = typed(RANKS).answer({ goes_on: true }).press("step on", "step on");
  assert.equal(isBetweenAnswers(screen.solve), false);
  assert.equal(isBetweenAnswers(screen.press("step on").solve), true);
  assert.equal(isBetweenAnswers(screen.answer({ starts_after: 3 }).solve), false);
});

test("a correction or the same paste keeps the steps, until the cards lie differently", () => {
  const screen = typed(RANKS).answer().press("step on", "step on", "stop following");
  const followed = () => questionIn(screen.solve.entry).followed;
  screen.paste(RANKS).pick("pyramid", 0).type("7");
  assert.deepEqual(followed(), ["a", "b"]);
  assert.match(screen.answer({ starts_after: 1 }).prompt, /^The steps from 2 on no longer fit/);
  screen.press("stop following").pick("pyramid", 26).type("-");
  assert.deepEqual(followed(), []);
  screen.pick("pyramid", 26).type("2");
  assert.deepEqual(followed(), ["a", "b"]);
  screen.press("forget steps");
  assert.deepEqual(followed(), []);
});

test("a card that is named as it turns up is taken back by Back, or if the host refuses it", () => {
  const screen = typed(PYRAMID);
  screen.pressSolve();
  assert.equal(faceOf(screen.answer({ asks_for: 0 }).solve), "asking");
  assert.match(screen.type("K").entered, /K\?{23}$/);
  assert.match(screen.press("step back").entered, /8\?{24}$/);
  screen.type("T").do("answerRefused", { wasNaming: true });
  assert.deepEqual([screen.entered, faceOf(screen.solve)], [PYRAMID + "?".repeat(24), "asking"]);
  assert.match(screen.type("3").press("stop following").type("8").entered, /38\?{22}$/);
});

const challenged = (counts) => {
  const screen = typed(RANKS);
  screen.do("solveChoiceMade", { aim: "points" });
  screen.do("solveChoiceMade", counts);
  return screen;
};

test("counts are read as people write them", () => {
  for (const written of ["2400", " 2,400 ", "2.400", "2\u202f400", "2'400", "２４００"])
    assert.equal(countIn(written), 2400, written);
  for (const written of ["24.5", "-3", "1e3", "lots", "2,40"])
    assert.ok(Number.isNaN(countIn(written)), written);
  assert.match(challenged({ target: "lots" }).pressSolve(), /“How many”/);
  assert.match(challenged({ target: "0" }).pressSolve(), /“How many”/);
  assert.match(challenged({ soFar: "-5" }).pressSolve(), /“So far”/);
});

test("the tally follows the steps, and is carried to the next board", () => {
  const screen = challenged({ target: "2,400", soFar: "100" });
  assert.equal(questionIn(screen.solve.entry).need, 2300);
  screen.answer({ gains: [0, 5, 5, 1290] }).press("step on", "next board");
  assert.equal(tallyInWords(screen.solve), "Points: 105 of 2,400");
  assert.equal(faceOf(screen.solve), "following");
  screen.press("step on", "step on", "next board", "next board");
  assert.deepEqual([faceOf(screen.solve), screen.entered], ["entering", ""]);
  assert.equal(questionIn(screen.reloaded().solve.entry).need, 1010);
  screen.press("clear");
  assert.deepEqual([screen.entered, screen.solve.needsAnswer], [RANKS, true]);
  assert.equal(questionIn(screen.solve.entry).need, 2300);
});

test("So far includes the steps made, when it is edited, cleared or started again", () => {
  const left = () =>
    challenged({ target: "100", soFar: "10" })
      .answer({ gains: [0, 5, 35, 40] })
      .press("step on", "step on", "stop following");
  const counts = ({ solve: { entry } }) => [entry.soFar, questionIn(entry).need];
  assert.deepEqual(counts(left()), ["45", 90]);
  assert.deepEqual(counts(left().press("clear")), ["45", 55]);
  assert.deepEqual(counts(left().press("forget steps")), ["10", 90]);
  const corrected = left();
  corrected.do("solveChoiceMade", { soFar: "50" });
  assert.deepEqual(counts(corrected), ["50", 85]);
  const slipped = left();
  for (const aim of ["A", "points"]) slipped.do("solveChoiceMade", { aim });
  assert.deepEqual(counts(slipped), ["10", 90]);
});

test("a step picked from the list is gone to, either way", () => {
  const screen = typed(RANKS).answer();
  screen.do("stepPicked", { index: 2 });
  assert.deepEqual(screen.solve.entry.followed, ["a", "b"]);
  screen.do("stepPicked", { index: 1 });
  assert.deepEqual([screen.solve.made, screen.solve.entry.followed], [1, ["a"]]);
});

test("a challenge that is met starts the counts afresh", () => {
  const screen = challenged({ target: "15", soFar: "5" }).answer({ gains: [0, 5, 5, 10] });
  screen.press("step on", "step on");
  assert.equal(isMet(screen.solve), false);
  screen.press("step on");
  assert.equal(isMet(screen.solve), true);
  const { aim, target, soFar } = screen.press("next board").solve.entry;
  assert.deepEqual([aim, target, soFar], ["points", "", ""]);
});
