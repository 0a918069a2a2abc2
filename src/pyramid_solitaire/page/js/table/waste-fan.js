/** The whole waste, fanned out. */

import { byId, html, targetOf } from "../dom.js";
import { isReviewing } from "../host/state.js";
import { cardName, spoken } from "../text/words.js";
import { shownBoard } from "./board.js";
import { cardFace } from "./card-face.js";
import { pileTitle } from "./piles.js";

const fan = byId("waste-fan");

export const fanWaste = () => fan.togglePopover();

function fill() {
  const piles = (shownBoard?.piles ?? []).filter(({ count }) => count > 0);
  const lists = piles.map(({ name, cards }) => {
    const items = cards.map((card) =>
      html("li", {}, cardFace(card), html("span", { class: "unseen" }, spoken(cardName(card)))),
    );
    return html("ol", { "aria-label": pileTitle(name) }, ...items);
  });
  const title = piles.length > 1 ? "Each pile, from the top" : "The waste, from the top";
  byId("fan-title").textContent = piles.length ? title : "The waste is empty";
  byId("fanned").replaceChildren(...lists);
}

export function setUpWasteFan() {
  fan.addEventListener("beforetoggle", fill);
  fan.addEventListener("toggle", () => fan.matches(":popover-open") && fan.focus());
  fan.addEventListener("click", () => fan.hidePopover());
  byId("dealt").addEventListener(
    "click",
    (event) => isReviewing() && targetOf(event, ".slot") && fan.showPopover(),
  );
}
