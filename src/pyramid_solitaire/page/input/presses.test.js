import assert from "node:assert/strict";
import { test } from "node:test";
import { card, Page, pile, STOCK, viewOf } from "../testing/page.js";
import { keyScopes, pressBehind, rightClickDraws } from "./state.js";

const [OK, NEXT_DEAL] = [{ id: "ok" }, { id: "next deal" }];
const UNDO = { id: "undo", repeats: true, isStanding: true };
const HINT = { id: "hint", repeats: true, isStanding: true };
const DRAW = { id: "draw", repeats: true, isStanding: true, isByStock: true };
const STUCK = viewOf({ board: { status: "stuck" } });

class Hand extends Page {
  down(control, { id = 1, x = 100, y = 100, isFinger = true, isMain = true } = {}) {
    const isFirst = !this.state.presses.some((press) => press.id !== id);
    this.do("pointerPressed", { control, id, x, y, at: this.now, isFinger, isMain, isFirst });
    return this;
  }

  move(x, { id = 1, y = 100 } = {}) {
    this.do("pointerMoved", { id, x, y, at: this.now });
    return this;
  }

  /** Returns what the press comes to. */
  up({ id = 1, ...end } = {}) {
    const { x, y, control } = this.state.presses.find((press) => press.id === id);
    return this.do("pointerReleased", { id, x, y, under: control, at: this.now, ...end }).ended
      .outcome;
  }

  tap(control, where) {
    return this.down(control, where).wait(40).up({ id: where?.id });
  }

  click(control, count = 1) {
    this.down(control, { isFinger: false }).do("clicksCounted", { count });
    return this.wait(40).up();
  }

  key(name, control, isHeld = false) {
    const before = this.state.lastPress;
    return this.do("keyPressed", { name, control, isHeld, at: this.now }).lastPress !== before;
  }

  showResult() {
    this.show(STUCK);
    this.do("resultArrived", { found: {} });
    return this;
  }
}

const SECOND_PRESSES = [
  ["the same button", OK, OK, false],
  ["a button that has just appeared", OK, NEXT_DEAL, false],
  ["a card that a dialog has uncovered", OK, card("5d"), false],
  ["the bare table that a dialog has uncovered", OK, null, false],
  ["a button that has come up over a card", card("5d"), NEXT_DEAL, false],
  [
    "a key that has taken another's place",
    ...[1, 2].map((id) => ({ ...UNDO, id, sharesPlace: true })),
    false,
  ],
  ["a button that repeats", UNDO, UNDO, true],
  ["the button beside it", UNDO, HINT, true],
  ["the stock beside Draw", DRAW, STOCK, true],
  ["another card", card("5d"), card("8d"), true],
];

for (const [name, first, second, counts] of SECOND_PRESSES) {
  test(`a second press on ${name} ${counts ? "counts" : "does nothing"}`, () => {
    const [finger, mouse, keys] = [new Hand(), new Hand(), new Hand()];
    finger.tap(first);
    mouse.click(first);
    keys.key("Enter", first);
    assert.equal(finger.wait(140).tap(second), counts ? "tap" : "nothing");
    assert.equal(pressBehind(finger.state, finger.now).isIgnored, !counts);
    assert.equal(mouse.wait(140).click(second, 2), counts ? "tap" : "nothing");
    assert.equal(keys.wait(140).key("Enter", second), counts);
  });
}

test("a tap that is later or elsewhere is a press of its own", () => {
  const hand = new Hand();
  hand.tap(OK);
  assert.equal(hand.wait(410).tap(NEXT_DEAL), "tap");
  assert.equal(hand.wait(100).tap(OK, { x: 140 }), "tap");
  assert.equal(hand.wait(100).click(OK), "tap");
});

test("a pen's second tap is judged as a finger's is", () => {
  const hand = new Hand();
  hand.click(OK);
  const pen = { control: OK, id: 1, x: 100, y: 100, at: hand.now, isPen: true, isMain: true };
  hand.do("pointerPressed", pen);
  assert.equal(hand.up(), "nothing");
});

test("quick taps on one spot are counted, as a mouse's clicks are", () => {
  const hand = new Hand();
  const counts = [100, 100, 100, 500].map(
    (pause) => hand.wait(pause).tap(STOCK) && hand.state.ended.count,
  );
  assert.deepEqual(counts, [1, 2, 3, 1]);
});

test("a held key presses once, and typing is no double press", () => {
  const [hand, box] = [new Hand(), { id: "box", isTextBox: true }];
  assert.deepEqual(
    [false, true, true].map((isHeld) => hand.wait(500).key("Enter", STOCK, isHeld)),
    [true, false, false],
  );
  assert.deepEqual(
    [1, 2, 3].map(() => hand.wait(50).key(" ", box)),
    [true, true, true],
  );
  hand.key("n", null);
  hand.wait(180).key("n", null);
  assert.equal(hand.state.key.isSecond, true);
});

test("the browser has no click for a slow or loose tap, and a hold or a swipe is none", () => {
  const hand = new Hand();
  assert.equal(hand.down(OK).wait(600).up(), "missed tap");
  assert.equal(hand.wait(500).down(OK).up({ x: 118 }), "missed tap");
  assert.equal(hand.wait(500).down(OK).up({ x: 140 }), "nothing");
  assert.equal(hand.wait(500).down(card("Kh")).wait(1200).up(), "nothing");
});

test("a press outside an open menu only closes it", () => {
  for (const press of ["tap", "click"]) {
    for (const control of [DRAW, UNDO, card("Kh"), null]) {
      const hand = new Hand();
      hand.do("menuToggled", { id: "more-menu" });
      assert.deepEqual([hand[press](control), hand.state.menu], ["nothing", null]);
    }
  }
});

test("a menu takes presses inside it, and outlasts the second half of the one that opened it", () => {
  const [hand, more] = [new Hand(), { id: "more", isStanding: true }];
  hand.tap(more);
  hand.do("menuToggled", { id: "more-menu" });
  assert.deepEqual([hand.wait(140).tap(more), hand.state.menu], ["nothing", "more-menu"]);
  assert.equal(hand.wait(500).tap({ id: "help", isInMenu: true }), "tap");
});

test("the result card takes no slow second tap, but does take one that is aimed at it", () => {
  for (const [pause, x, outcome] of [
    [450, 100, "nothing"],
    [900, 100, "nothing"],
    [450, 200, "tap"],
    [1100, 100, "tap"],
  ]) {
    const hand = new Hand();
    hand.tap(card("Ad"));
    assert.equal(hand.showResult().wait(pause).tap(NEXT_DEAL, { x }), outcome);
  }
});

test("what comes up during a press takes none of it, unless it lies elsewhere", () => {
  assert.equal(new Hand().down(card("5d")).showResult().up({ under: NEXT_DEAL }), "nothing");
  assert.equal(new Hand().down(UNDO).showResult().up(), "tap");
});

test("a tap on its way to a button that has gone by itself picks no card", () => {
  for (const [pause, x, outcome] of [
    [200, 100, "nothing"],
    [200, 300, "tap"],
    [700, 100, "tap"],
  ]) {
    const hand = new Hand();
    hand.do("controlVanished", {
      box: { left: 60, right: 140, top: 80, bottom: 120 },
      at: hand.now,
    });
    assert.equal(hand.wait(pause).tap(card("5d"), { x }), outcome);
    assert.equal(hand.tap(card("5d")), outcome);
  }
});

test("a resting finger blocks no other, and does nothing when it is lifted", () => {
  for (const rest of [null, card("Kh"), UNDO]) {
    const hand = new Hand().down(rest, { id: 9, x: 300 });
    assert.equal(hand.wait(600).tap(card("5d")), "missed tap");
    assert.equal(hand.wait(600).tap(DRAW, { id: 2 }), "missed tap");
    assert.equal(hand.up({ id: 9 }), "nothing");
  }
});

test("two fingers pick two cards together, or drag one each", () => {
  const hand = new Hand().down(card("5d")).down(card("8d"), { id: 2, x: 300 });
  assert.deepEqual([hand.up({ id: 2 }), hand.up()], ["missed tap", "missed tap"]);
  hand
    .wait(500)
    .down(card("5d"))
    .down(card("8d"), { id: 2, x: 300 })
    .wait(200)
    .down(card("8d"), { id: 3 });
  hand.move(150).move(260, { id: 2 }).move(0, { id: 3 });
  assert.deepEqual(hand.state.lifted, { "5d": { x: 50, y: 0 }, "8d": { x: -40, y: 0 } });
});

test("a finger that has rested through another's tap is no tap, except on a card", () => {
  for (const [rest, outcome] of [
    [OK, "nothing"],
    [null, "nothing"],
    [card("8d"), "missed tap"],
  ]) {
    const hand = new Hand().down(rest, { id: 9, x: 300 });
    hand.wait(200).tap(card("5d"));
    assert.equal(hand.up({ id: 9 }), outcome);
  }
});

test("a palm presses nothing, two fingers on one button press it once, and on two keys both", () => {
  const outcomes = (...controls) => {
    const hand = new Hand();
    for (const [id, control] of controls.entries()) hand.wait(10).down(control, { id, x: 50 * id });
    return controls.map((_, id) => hand.wait(50).up({ id }) !== "nothing");
  };
  assert.deepEqual(outcomes(card("Kh"), UNDO, HINT, OK), [false, false, false, false]);
  assert.deepEqual(outcomes(OK, OK), [true, false]);
  assert.deepEqual(outcomes(UNDO, HINT), [true, true]);
});

test("a dropped card stays lifted until it is put back, and a slip is still a tap", () => {
  const hand = new Hand();
  assert.equal(hand.down(card("5d")).move(200).up({ x: 200 }), "drop");
  assert.deepEqual(Object.keys(hand.state.lifted), ["5d"]);
  assert.deepEqual(hand.do("cardPutBack", { card: "5d" }).lifted, {});
  assert.equal(hand.down(card("5d"), { isFinger: false }).move(109).up({ x: 109 }), "tap");
  assert.deepEqual(hand.state.lifted, {});
});

test("a covered card, one beneath and any in a review cannot be lifted", () => {
  for (const control of [card("8h"), { ...STOCK, isBeneath: true }])
    assert.deepEqual(new Hand().down(control).move(200).state.lifted, {});
  const hand = new Hand();
  hand.do("reviewOpened", { found: { view: viewOf() }, subject: {}, now: hand.now });
  assert.deepEqual(hand.down(card("5d")).move(200).state.lifted, {});
});

const CALLINGS_OFF = {
  "a right-click": (hand) => hand.do("rightClicked"),
  Esc: (hand) => hand.key("Escape", null),
  "leaving the window": (hand) => hand.do("windowLeft"),
  "a dialog": (hand) => hand.do("dialogOpened", { id: "help-dialog" }),
  "its card being drawn": (hand) =>
    hand.show(
      viewOf({ board: { stock: pile("stock", 23, "8c"), piles: [pile("waste", 1, "3s")] } }),
    ),
};

for (const [name, callOff] of Object.entries(CALLINGS_OFF)) {
  test(`a drag is called off by ${name}`, () => {
    const hand = new Hand().down(STOCK, { isFinger: false }).move(200);
    assert.equal(rightClickDraws(hand.state), false);
    callOff(hand);
    assert.deepEqual(hand.move(220).state.lifted, {});
    assert.equal(hand.up({ x: 220 }), "nothing");
  });
}

test("a drag that the browser takes over, or whose end was never heard, is put back", () => {
  const [taken, lost] = [1, 2].map(() => new Hand().down(card("5d")).move(200));
  taken.do("pointerLost", { id: 1 });
  lost.down(null);
  assert.deepEqual([taken.state.lifted, taken.state.presses, lost.state.lifted], [{}, [], {}]);
});

test("a right-click draws, unless it is a long touch or closes a menu", () => {
  const hand = new Hand();
  const rightClick = (control) =>
    rightClickDraws(hand.down(control, { isFinger: false, isMain: false }).state);
  assert.equal(rightClick(card("Kh")), true);
  assert.equal(hand.up(), "nothing");
  assert.equal(rightClickDraws(hand.down(null).state), false);
  for (const control of [null, { id: "fan", isInMenu: true }]) {
    hand.do("menuToggled", { id: "waste-fan" });
    assert.deepEqual([rightClick(control), hand.do("rightClicked").menu], [false, null]);
  }
});

test("a Mac's Ctrl-click draws and picks nothing", () => {
  const hand = new Hand().down(card("Kh"), { isFinger: false });
  assert.equal(rightClickDraws(hand.state), true);
  hand.do("rightClicked");
  assert.equal(hand.up(), "nothing");
});

test("the keys belong to whatever is in front", () => {
  const hand = new Hand();
  assert.deepEqual(keyScopes(hand.state), ["table"]);
  assert.deepEqual(keyScopes(hand.showResult().state), ["result", "table"]);
  assert.deepEqual(keyScopes(hand.do("menuToggled", { id: "more-menu" })), ["menu"]);
  assert.deepEqual(keyScopes(hand.do("dialogOpened", { id: "help-dialog" })), []);
});

test("with One tap, a slow second tap on a button does not play the card that lay under it", () => {
  const secondTap = (settings, after) => {
    const hand = new Hand(viewOf({ settings }));
    hand.tap(OK);
    return hand.wait(after).tap(card("5d"));
  };
  assert.deepEqual(
    [secondTap({ one_tap: true }, 600), secondTap({ one_tap: true }, 1100), secondTap({}, 600)],
    ["nothing", "tap", "tap"],
  );
});
