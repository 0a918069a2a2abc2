import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, pile, text, viewOf } from "../testing/page.js";
import { pileLabel } from "./piles.js";

const STOCK = { slot: "stock" };

/** Returns the last move, after a pick of each card or target in turn. */
function pick(page, ...targets) {
  for (const each of targets)
    page.do("picked", { target: each.length ? { card: each } : each, count: 1 });
  return page.state.move;
}

const pageWith = (board) => new Page(viewOf({ board }));

test("a card is selected, told what it needs, and paired", () => {
  const page = new Page();
  assert.deepEqual(
    [pick(page, "5d"), page.state.selected, page.said],
    [undefined, "5d", "5♦ needs an 8."],
  );
  assert.equal(pick(page, "8d"), "5d+8d");
  assert.equal(page.show(viewOf()).selected, undefined);
  for (const [card, said] of Object.entries({
    Ah: "A♥ needs a Queen.",
    "2h": "2♥ needs a Jack.",
    "7d": "7♦ needs a 6.",
  })) {
    pick(page, {}, card);
    assert.equal(page.said, said);
  }
});

test("a wrong second card gives the total, and becomes the selection", () => {
  const page = new Page();
  assert.equal(pick(page, "5d", "7d"), undefined);
  assert.deepEqual([page.said, page.state.selected], ["5♦ and 7♦ make 12, not 13.", "7d"]);
});

test("with One tap a card goes if it has exactly one partner, and else is selected", () => {
  const oneTap = (board) => new Page(viewOf({ board, settings: { one_tap: true } }));
  assert.equal(pick(oneTap(), "5d"), "5d+8d");
  assert.equal(pick(oneTap(), "8d", "5s"), "8d+5s");
  for (const card of ["8d", "7d"]) {
    const page = oneTap();
    assert.deepEqual([pick(page, card), page.state.selected], [undefined, card]);
  }
  assert.equal(pick(oneTap({ legal_moves: ["3s+Th", "draw"] }), STOCK), "3s+Th");
  assert.equal(pick(oneTap(), STOCK, STOCK), "draw");
});

test("a tap out of habit on the partner's place does not take the next card", () => {
  const withStock = (top, moves) =>
    viewOf({
      board: { stock: pile("stock", 9, top), legal_moves: moves },
      settings: { one_tap: true },
    });
  const secondTap = (target, at) => {
    const page = new Page(withStock("6s", ["7d+6s", "5d+8d"]));
    assert.equal(page.do("picked", { target: { card: "7d" }, count: 1, at: 0 }).move, "7d+6s");
    page.show(withStock("Qs", ["Ah+Qs", "5d+8d"]));
    return page.do("picked", { target, count: 1, at }).move;
  };
  assert.deepEqual(
    [secondTap(STOCK, 900), secondTap(STOCK, 1500), secondTap({ card: "5d" }, 300)],
    [undefined, "Qs+Ah", "5d+8d"],
  );
});

test("a King goes whatever is selected", () => assert.equal(pick(new Page(), "5d", "Kh"), "Kh"));

test("the selected card, the table or a card that has gone clears the selection", () => {
  for (const second of ["5d", {}, "Qs", { slot: "waste" }]) {
    const page = new Page();
    assert.deepEqual(
      [pick(page, "5d", second), page.state.selected, page.said],
      [undefined, undefined, "Pair cards."],
    );
  }
});

test("a covered card points out its covers, and leaves the selection", () => {
  const page = new Page();
  pick(page, "5d", "8h");
  assert.deepEqual(
    [page.said, page.state.blocking, page.state.selected],
    ["8♥ is covered by K♥ and 2♥.", ["Kh", "2h"], "5d"],
  );
});

test("with overlap a covered card can be either half", () => {
  const { pyramid } = viewOf().board;
  pyramid[19].covered_by = ["5s"];
  const pages = [1, 2].map(() => pageWith({ pyramid, legal_moves: ["5s+8h"] }));
  pick(pages[0], "8h");
  assert.deepEqual(
    [pages[0].said, pages[0].state.blocking],
    ["8♥ can pair with the 5♠ that covers it.", []],
  );
  assert.deepEqual([pick(pages[0], "5s"), pick(pages[1], "5s", "8h")], ["8h+5s", "5s+8h"]);
});

test("the stock is picked twice to draw, and a pair beats a draw", () => {
  const page = new Page();
  pick(page, STOCK);
  assert.equal(page.said, "3♠ needs a 10. Pick the stock again to draw.");
  assert.equal(pick(page, STOCK), "draw");
  const pairing = pageWith({ stock: pile("stock", 23, "8c"), legal_moves: ["5d+8c", "draw"] });
  assert.equal(pick(pairing, "5d", STOCK), "5d+8c");
});

test("an empty stock redeals, or says why not", () => {
  const stock = pile("stock", 0);
  assert.equal(pick(pageWith({ stock, legal_moves: ["redeal"] }), STOCK), "redeal");
  const spent = pageWith({ stock, legal_moves: [], no_turn: text("No redeal is left.") });
  assert.deepEqual([spent.do("stockTurned").move, spent.said], [undefined, "No redeal is left."]);
});

test("the second half of a double press cannot hit the next card, but a face-down stock takes it", () => {
  const moves = (page) =>
    [1, 2, 3].map((count) => page.do("picked", { target: STOCK, count }).move);
  assert.deepEqual(moves(pageWith({ stock: pile("stock", 24, "Ks"), legal_moves: ["Ks"] })), [
    "Ks",
    undefined,
    "Ks",
  ]);
  assert.deepEqual(moves(pageWith({ game: "apophis", stock: pile("stock", 24) })), [
    "draw",
    "draw",
    "draw",
  ]);
});

test("a card beneath in a pile says what covers it", () => {
  const page = pageWith({
    game: "giza",
    stock: null,
    piles: [pile("pile-1", 3, "6s", "4s", "3s")],
  });
  pick(page, { slot: "pile-1", card: "3s" });
  assert.equal(page.said, "3♠ is covered by 4♠ and 6♠.");
});

test("the guide's words stay for the second card", () => {
  const page = new Page(viewOf({ move_to_show: "5d+8d" }));
  pick(page, "5d");
  assert.deepEqual([page.said, page.state.hinted.cards], ["Pair cards.", ["5d", "8d"]]);
});

test("a drop pairs, or says why not", () => {
  const page = new Page();
  assert.equal(page.do("dropped", { card: "5d", onto: "8d" }).move, "5d+8d");
  for (const [card, onto, said] of [
    ["5d", "7d", "5♦ and 7♦ make 12, not 13."],
    ["5d", "8h", "5♦ and 8♥ make 13, but 8♥ is covered."],
    ["Kh", "7d", "A King goes alone: just pick it."],
    ["3s", undefined, "3♠ needs a 10. To draw, press Draw."],
  ])
    assert.deepEqual([page.do("dropped", { card, onto }).move, page.said], [undefined, said]);
});

test("a won game and a review take no moves", () => {
  const reviewed = new Page();
  reviewed.do("reviewOpened", { found: { view: viewOf() }, subject: {}, now: 0 });
  for (const page of [pageWith({ status: "won" }), reviewed]) {
    const moves = [
      pick(page, "Kh"),
      page.do("stockTurned").move,
      page.do("dropped", { card: "5d", onto: "8d" }).move,
    ];
    assert.deepEqual(moves, [undefined, undefined, undefined]);
  }
});

test("each pile has a label", () => {
  assert.deepEqual(
    [
      pileLabel(pile("stock", 0), true),
      pileLabel(pile("stock", 0), false),
      pileLabel(pile("stock", 1), false),
      pileLabel(pile("waste", 2, "3s"), false),
      pileLabel(pile("waste-2", 0), false),
      pileLabel(pile("pile-1", 3, "6s", "4s", "3s"), false),
      pileLabel(pile("discard", 2, "5d", "8d"), false),
    ],
    [
      "Empty, redeal available, stock",
      "Empty, no redeal available, stock",
      "Face down, stock of 1 card",
      "3♠, available, waste of 2 cards",
      "Empty, waste 2",
      "6♠, available, over 4♠ and 3♠, pile 1, 3 cards",
      "5♦ and 8♦, discard of 2 cards",
    ],
  );
});
