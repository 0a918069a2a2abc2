/** The whole waste, fanned out. */

import { byId, html } from "../dom.js";
import { isReviewing } from "../host/state.js";
import { cardName, spoken } from "../text/words.js";
import { shownBoard } from "./board.js";
import { cardFace } from "./card-face.js";

const fan = byId("waste-fan");

export const fanWaste = () => fan.togglePopover();

function fill() {
  const cards = (shownBoard?.drawn ?? []).map((card) =>
    html("li", {}, cardFace(card), html("span", { class: "unseen" }, spoken(cardName(card)))),
  );
  byId("fan-title").textContent = cards.length ? "The waste, from the top" : "The waste is empty";
  byId("fanned").replaceChildren(...cards);
}

export function setUpWasteFan() {
  fan.addEventListener("beforetoggle", fill);
  fan.addEventListener("toggle", () => fan.matches(":popover-open") && fan.focus());
  fan.addEventListener("click", () => fan.hidePopover());
  byId("waste").addEventListener("click", () => isReviewing() && fan.showPopover());
}
