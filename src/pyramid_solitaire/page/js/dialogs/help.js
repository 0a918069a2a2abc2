/** The pictures in Help. */

import { byId, html } from "../dom.js";
import { cardFace } from "../table/card-face.js";
import { cardValue, rankName } from "../text/words.js";

const REMOVALS = ["As+Qh", "2d+Jc", "3s+Th", "4d+9c", "5s+8h", "6d+7c", "Ks"];

export function illustrateHelp() {
  for (const removal of REMOVALS) {
    const cards = removal.split("+");
    const caption = cards.map((card) => rankName(cardValue(card))).join(" + ");
    byId("six-pairs").append(html("li", {}, ...cards.map(cardFace), html("b", {}, caption)));
  }
}
