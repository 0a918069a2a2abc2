import assert from "node:assert/strict";
import { test } from "node:test";
import { Page, text, viewOf } from "../testing/page.js";
import { editsIn, rulesNote } from "./state.js";

const LINKED = viewOf({
  rules: "2/pyramid",
  rules_title: text("Relaxed"),
  next_rules_title: text("Classic"),
});

function edited(view, ...edits) {
  const page = new Page(view);
  page.do("optionsOpened");
  for (const each of edits) page.do("optionsEdited", { edits: each });
  return page;
}

test("only what was edited is sent, for the game that was open then", () => {
  const page = edited(
    LINKED,
    { cloth: "sand", show_timer: false },
    { rules: "giza" },
    { rules: "2/pyramid" },
  );
  page.show(viewOf({ game_id: 2, settings: { sounds: true } }));
  const edits = {
    switches: { show_timer: false },
    cloth: "sand",
    language: undefined,
    rules: undefined,
    game_id: 1,
  };
  assert.deepEqual(editsIn(page.state.options), edits);
});

test("a game that keeps its rules shows the player's own", () => {
  const { options } = edited({ ...LINKED, can: { change_rules: false } }).state;
  assert.equal(options.settings.rules, "0/all");
});

test("the note says which games the rules are for", () => {
  const { options } = edited(LINKED).state;
  assert.match(
    rulesNote(options, LINKED),
    /own rules \(Relaxed\).*yours \(Classic\).*for this game and/,
  );
  assert.equal(rulesNote(options, viewOf({ game_id: 2 })), "These rules apply to new games.");
  const begun = viewOf({ line_length: 3 });
  assert.match(
    rulesNote(edited(begun, { rules: "giza" }).state.options, begun),
    /^OK starts this deal afresh/,
  );
});

test("the offer to restart lasts until the next edit", () => {
  const page = edited(viewOf());
  assert.equal(page.do("optionsRefused", { needsRestart: true }).options.needsRestart, true);
  assert.equal(page.do("optionsEdited", { edits: { rules: "1/all" } }).options.needsRestart, false);
});
