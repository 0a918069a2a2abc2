import assert from "node:assert/strict";
import { test } from "node:test";
import { offersInLine, offersOpen } from "../message/state.js";
import { offer, Page, viewOf } from "../testing/page.js";

const ended = (status, more) => viewOf({ board: { status }, ...more });
const inLine = (state) => offersInLine(state).map(({ does }) => does);

test("the card waits for its figures, and Undo takes it away", () => {
  const page = new Page();
  assert.equal(page.show(ended("won")).result.isShown, false);
  const { isShown, isJustWon } = page.do("resultArrived", { found: {} }).result;
  assert.deepEqual([isShown, isJustWon, page.show(viewOf()).result], [true, true, null]);
});

test("a win that is opened again is not celebrated, and a puzzle ends with no card", () => {
  assert.equal(new Page(ended("won")).state.result.isJustWon, false);
  assert.equal(new Page().show(ended("won", { game_id: 2 })).result.isJustWon, false);
  assert.equal(new Page(ended("stuck", { next_game: null })).state.result, null);
});

test("a second Next deal that waited for the first finds it withdrawn", () => {
  const page = new Page(ended("stuck"));
  assert.equal(offersOpen(page.state).at(-1).does, "new");
  assert.deepEqual(offersOpen(page.show(viewOf({ game_id: 2 }))), []);
});

test("its choices are offered in one place, and it stays put away for the same ending", () => {
  const stuck = ended("stuck", { offers: [offer("Back", "back"), offer("Review", "review")] });
  const page = new Page(stuck);
  assert.deepEqual(inLine(page.do("resultArrived", { found: {} })), ["back"]);
  assert.deepEqual(inLine(page.do("resultPutAway")), ["back", "review", "new"]);
  page.show({ ...stuck });
  assert.equal(page.do("resultArrived", { found: {} }).result.isShown, false);
});

test("the way back stays first once the card is put away, and Hint does not offer it twice", () => {
  const rewind = offer("Rewind", "seek", { body: { made: 4 }, is_primary: true });
  const page = new Page(ended("stuck", { offers: [rewind] }));
  assert.deepEqual(inLine(page.do("resultArrived", { found: { way_back: rewind } })), []);
  assert.deepEqual(
    offersInLine(page.do("resultPutAway")).map(({ does, is_primary: stands }) => [does, stands]),
    [
      ["seek", true],
      ["review", false],
      ["new", false],
    ],
  );
});

test("giving up a stuck board brings the card back, though it was put away", () => {
  const page = new Page(ended("stuck", { can: { give_up: true } }));
  page.do("resultArrived", { found: {} });
  page.do("resultPutAway");
  page.show(ended("stuck", { can: { give_up: false } }));
  assert.equal(page.do("resultArrived", { found: {} }).result.isShown, true);
});
