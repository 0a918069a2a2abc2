import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { spoken } from "./cards.js";
import { shortcutName } from "./keys.js";
import { duration } from "./times.js";
import { t, tn, useCatalogue, words } from "./translate.js";

afterEach(() => useCatalogue({ locale: "en-GB", messages: {} }));

const SENT = {
  template: "{count} card on {day}: {cards}, {share}.",
  plural: "{count} cards on {day}: {cards}, {share}.",
  params: {
    count: 21_002,
    day: { format: "date", value: "2026-03-01" },
    cards: { format: "and", value: ["5♦", "8♦", { template: "King" }] },
    share: { format: "percent", value: 7 },
  },
};

test("a message from the host is written out with its parameters", () => {
  assert.equal(words(SENT), "21,002 cards on 1 Mar 2026: 5♦, 8♦ and King, 7%.");
});

test("plurals, numbers, dates and lists follow the catalogue's language", () => {
  const forms = {
    one: "{count} карта",
    few: "{count} карты {day} {cards} {share}",
    many: "{count} карт",
  };
  useCatalogue({ locale: "ru", messages: { [SENT.template]: forms, King: "король" } });
  assert.match(words(SENT), /^21\s002 карты 1 мар.* 2026.* 5♦, 8♦ и король 7\s%$/);
  assert.deepEqual(
    [21, 5].map((count) => tn(SENT.template, "", count)),
    ["21 карта", "5 карт"],
  );
  assert.equal(t("Not translated."), "Not translated.");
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
