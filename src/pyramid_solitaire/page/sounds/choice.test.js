import assert from "node:assert/strict";
import { test } from "node:test";
import { viewOf } from "../testing/page.js";
import { soundOf } from "./choice.js";

const heard = (board, more) =>
  viewOf({ board: { made: 1, ...board }, settings: { sounds: true }, ...more });

test("nothing sounds while they are off, as the page opens, or when no card moves", () => {
  const sounds = [
    soundOf(viewOf({ board: { made: 1 } }), viewOf()),
    soundOf(heard()),
    soundOf(heard(), heard()),
  ];
  assert.deepEqual(sounds, [undefined, undefined, undefined]);
});

test("each kind of change has a sound of its own", () => {
  const boards = [
    {},
    { last_move: "redeal" },
    { score: 5 },
    { bonuses: [{}] },
    { status: "stuck" },
    { status: "won" },
  ];
  const sounds = [...boards.map((board) => heard(board)), heard({}, { game_id: 2 })].map((view) =>
    JSON.stringify(soundOf(view, heard({ made: 0 }))),
  );
  assert.equal(new Set(sounds.filter(Boolean)).size, 7);
});
