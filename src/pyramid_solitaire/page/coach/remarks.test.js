import assert from "node:assert/strict";
import { test } from "node:test";
import { offer, Page, text, viewOf } from "../testing/page.js";
import { retryIn } from "./state.js";

const remark = (said, more) => ({
  text: text(said),
  hinted: [],
  hints_stock: false,
  blocking: [],
  offers: [],
  ...more,
});
const REMARKS = [
  remark("Look at 5♦.", { hinted: ["5d"] }),
  remark("Pair them.", { hinted: ["5d", "8d"] }),
];

test("each press of Hint shows more, and a move takes it away", () => {
  const page = new Page();
  page.do("picked", { target: { card: "7d" }, count: 1 });
  page.do("hintPressed");
  const { hinted, selected } = page.do("hintArrived", { remarks: REMARKS });
  assert.deepEqual([hinted.cards, selected, page.said], [["5d"], undefined, "Look at 5♦."]);
  for (const _ of [2, 3]) assert.deepEqual(page.do("hintPressed").hinted.cards, ["5d", "8d"]);
  page.show(viewOf());
  assert.deepEqual(page.do("hintPressed").hinted.cards, []);
});

test("two presses made before the answer show the whole move, and a failure starts again", () => {
  const page = new Page();
  page.do("hintPressed");
  page.do("hintFailed");
  assert.equal(page.do("hintPressed").hint.presses, 1);
  page.do("hintPressed");
  page.do("hintArrived", { remarks: REMARKS });
  assert.equal(page.said, "Pair them.");
});

test("a remark takes no offer away, and only the latest advice stands out", () => {
  const page = new Page(viewOf({ offers: [offer("Back", "back", { is_primary: true })] }));
  const offers = [offer("Rewind", "seek", { is_primary: true })];
  for (const _ of [1, 2]) page.do("remarked", { remark: remark("Lost.", { offers }) });
  assert.deepEqual(
    page.state.offers.map((each) => [each.does, each.is_primary]),
    [
      ["back", false],
      ["seek", true],
    ],
  );
});

test("a late greeting gives way to what has been said since, and a warning does not", () => {
  const page = new Page();
  const over = page.state.message;
  page.do("said", { text: "Back at the start." });
  page.do("remarked", { remark: remark("Streak: 1 day."), over });
  assert.equal(page.said, "Back at the start.");
  page.do("remarked", { remark: remark("Lost.", { offers: [offer("Rewind", "seek")] }), over });
  assert.equal(page.said, "Lost.");
});

test("the verdict on a move is said even if a card has been picked since", () => {
  const page = new Page(viewOf({ board: { made: 5 } }));
  const over = page.state.message;
  page.do("picked", { target: { card: "7d" }, count: 1 });
  page.do("remarked", { remark: remark("That works."), over });
  assert.equal(page.said, "That works.");
});

test("a Rewind to where a retry began says how far it went, and the answer is still offered", () => {
  const page = new Page(viewOf({ board: { made: 4 } }));
  const over = page.do("retryChanged", { retry: { game: "1 0/all", made: 4 } }).message;
  page.do("said", { text: "Went back 1 move." });
  const offers = [offer("Show the answer", "show-answer")];
  page.do("remarked", { remark: remark("Find a move.", { offers }), over });
  assert.deepEqual([page.said, page.state.offers], ["Went back 1 move.", offers]);
});

test("trying again holds for one game under one set of rules", () => {
  const state = new Page().do("retryChanged", { retry: { game: "1 0/all", made: 4 } });
  const views = [viewOf(), viewOf({ rules: "2/all" }), viewOf({ game_id: 2 })];
  assert.deepEqual(
    views.map((view) => retryIn(state, view)),
    [4, undefined, undefined],
  );
});
