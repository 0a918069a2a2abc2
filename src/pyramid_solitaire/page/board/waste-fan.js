/** The whole waste, fanned out. */

import { dispatch, state, watch } from "../store.js";
import { cardName, pileTitle, spoken } from "../text/cards.js";
import { t } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { cardFace } from "../ui/card-face.js";
import { byId, html, onClick, targetOf } from "../ui/dom.js";
import { defineKeys } from "../ui/shortcuts.js";
import { boardOnShow } from "./state.js";

const FAN = "waste-fan";

/** @param {import("../store.js").State} now */
const fannedBoard = (now) => (now.menu === FAN ? boardOnShow(now) : undefined);

/** @param {import("../host/protocol.js").Board} board */
function draw(board) {
  const piles = board.piles.filter(({ count }) => count > 0);
  const lists = piles.map(({ name, cards }) => {
    const items = cards.map((card) =>
      html("li", {}, cardFace(card), html("span", { class: "unseen" }, spoken(cardName(card)))),
    );
    return html("ol", { "aria-label": pileTitle(name) }, ...items);
  });
  const title = piles.length > 1 ? t("Each pile, from the top") : t("The waste, from the top");
  byId("fan-title").textContent = piles.length ? title : t("The waste is empty");
  byId("fanned").replaceChildren(...lists);
  return () => byId(FAN).focus();
}

export function setUpWasteFan() {
  const fan = () => dispatch("menuToggled", { id: FAN });
  watch(
    (each) => [fannedBoard(each)],
    (now) => {
      const board = fannedBoard(now);
      return board && draw(board);
    },
  );
  defineActions({ fan });
  defineKeys("table", { w: fan });
  defineKeys("review", { w: fan });
  defineKeys("menu", { w: () => state.menu === FAN && fan() });
  onClick(FAN, () => dispatch("menuClosed"));
  byId("dealt").addEventListener(
    "click",
    (event) => state.review && targetOf(event, ".slot") && fan(),
  );
}
