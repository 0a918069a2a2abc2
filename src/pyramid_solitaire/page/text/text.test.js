import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { spoken } from "./cards.js";
import { shortcutName } from "./keys.js";
import { duration } from "./times.js";
import {
  firstWeekday,
  listed,
  plainDigits,
  sentences,
  t,
  tn,
  useCatalogue,
  words,
} from "./translate.js";

afterEach(() => useCatalogue({ locale: "en-GB", messages: {} }));

const SENT = {
  template: "{count} card on {day}: {cards}, {share}.",
  plural: "{count} cards on {day}: {cards}, {share}.",
  params: {
    count: 21_002,
    day: { format: "date", value: "2026-03-01" },
    cards: { format: "or", value: ["5♦", "8♦", { template: "King" }] },
    share: { format: "percent", value: 7 },
  },
};

test("a message from the host is written out with its parameters", () => {
  assert.equal(words(SENT), "21,002 cards on 1 Mar 2026: 5♦, 8♦ or King, 7%.");
});

test("plurals, numbers, dates and lists follow the catalogue's language", () => {
  const forms = ["{count} карта", "{count} карты {day} {cards} {share}", "{count} карт"];
  useCatalogue({ locale: "ru", messages: { [SENT.template]: forms, King: "король" } });
  assert.match(words(SENT), /^21\s002 карты 1 мар.* 2026.* 5♦, 8♦ или король 7\s%$/);
  assert.deepEqual(
    [21, 5].map((count) => tn(SENT.template, "", count)),
    ["21 карта", "5 карт"],
  );
  assert.equal(t("Not translated."), "Not translated.");
});

test("a kind of count that a catalogue has no form for takes its last", () => {
  useCatalogue({
    locale: "fr",
    messages: { "{count} point": ["{count} point", "{count} points"] },
  });
  const written = [0, 2, 1e6].map((count) => tn("{count} point", "", count).replace(/\s/g, " "));
  assert.deepEqual(written, ["0 point", "2 points", "1 000 000 points"]);
});

test("Japanese has no spaces between sentences, its own comma, and a week from Sunday", () => {
  assert.deepEqual(
    [sentences("A.", "", "B."), listed(["A", 0]), firstWeekday()],
    ["A. B.", "A, 0", 1],
  );
  useCatalogue({ locale: "ja", messages: { "{one}, {other}": "{one}、{other}" } });
  assert.deepEqual(
    [sentences("あ。", "い！", "う"), listed(["A", "B", "C"])],
    ["あ。い！う", "A、B、C"],
  );
  assert.equal(firstWeekday(), 0);
});

test("a number is read as any of the languages writes it", () => {
  for (const text of ["1,234,567", "1.234.567", " 1\u202f234\u00a0567", "１２３４５６７"])
    assert.equal(plainDigits(text), "1234567");
  assert.equal(plainDigits("1.5"), "1.5");
});

test("a context tells two meanings apart, and is never shown", () => {
  useCatalogue({ locale: "de", messages: { "verb|Open": "Öffnen", Open: "Offen" } });
  assert.deepEqual([t("verb|Open"), t("Open"), t("verb|Read")], ["Öffnen", "Offen", "Read"]);
});

test("a player's own text is not taken for a template", () => {
  assert.equal(
    t("Not {given}, {other}.", { given: "{other} $& <b>", other: "" }),
    "Not {other} $& <b>, .",
  );
});

test("cards are spoken, and times written", () => {
  assert.equal(spoken("Pair 10♣ and A♥."), "Pair 10 of clubs and Ace of hearts.");
  assert.deepEqual([59_999, 3_737_000].map(duration), ["0:59", "1:02:17"]);
});

test("a shortcut has one name under any keyboard layout", () => {
  for (const [key, code, more, name] of [
    ["D", "KeyD", { shiftKey: true }, "d"],
    ["в", "KeyD", {}, "d"],
    ["Я", "KeyZ", { ctrlKey: true, shiftKey: true }, "ctrl+shift+z"],
    ["θ", "KeyU", {}, "u"],
    ["Process", "KeyH", {}, "h"],
    ["z", "KeyY", { metaKey: true }, "ctrl+z"],
    [",", "KeyW", {}, ","],
    ["?", "Digit7", { shiftKey: true }, "?"],
    ["ArrowLeft", "ArrowLeft", { shiftKey: true }, "shift+arrowleft"],
  ])
    assert.equal(shortcutName({ key, code, ...more }), name);
});
