/** Keeps the board drawn, and turns the presses and keys that are meant for it into gestures. */

import { pressBehind, wasTap } from "../input/state.js";
import { state, watch, watchView } from "../store.js";
import { defineActions } from "../ui/actions.js";
import { byId, setEnabled, setIcon, targetOf } from "../ui/dom.js";
import { defineKeys } from "../ui/shortcuts.js";
import { drawOrRedeal, drop, pick } from "./actions.js";
import { cutDealsShort, showBonuses } from "./animate.js";
import { buildBoard, cardIn, drawBoard, drawMarks } from "./cards.js";
import { cardUnder, drawLifted } from "./drag.js";
import { focusAnyCard, focusPlayable, noteFocus } from "./focus.js";
import { describeRanks } from "./labels.js";
import { boardOnShow, gameOnShow } from "./state.js";
import { setUpWasteFan } from "./waste-fan.js";

/** @import { State, View } from "../store.js" */

/** @param {View} view */
function drawSettings({ settings }) {
  const [root, table] = [document.documentElement, byId("table")];
  root.classList.toggle("large-print", settings.large_print);
  table.classList.toggle("reversed", settings.reverse_layering);
  table.classList.toggle("other-hand", settings.other_hand);
  byId("ranks").hidden = !table.classList.toggle("with-ranks", settings.show_ranks);
  const staysLit = !(settings.dark_table && settings.cloth === "nile");
  if (root.dataset.cloth === settings.cloth && root.matches(".stays-lit") === staysLit) return;
  root.dataset.cloth = settings.cloth;
  root.classList.toggle("stays-lit", staysLit);
  colourBrowserBars();
}

function colourBrowserBars() {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--cloth");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/** @type {(now: State, before: State) => unknown} */
function drawCards(now, before) {
  const board = boardOnShow(now);
  if (!board) return undefined;
  const setOff = drawBoard(board, boardOnShow(before), gameOnShow(now) === gameOnShow(before));
  if (now.view?.settings.show_ranks) describeRanks(board);
  return setOff;
}

/** @type {(view: View, previous: View | undefined) => void} */
function drawTurn({ board, can, settings, game_id: game }, previous) {
  const isNextMove = previous?.game_id === game && board.made === previous.board.made + 1;
  showBonuses(isNextMove && settings.show_score ? board.bonuses : []);
  setEnabled(byId("draw"), can.draw);
  byId("draw").classList.toggle("idle", board.no_turn !== null || board.status !== "playing");
  setIcon(byId("draw"), board.legal_moves.includes("redeal") ? "redeal" : "draw");
}

/**
 * Cards are picked on release, not by the browser's click. It sends none if the card leaves its
 * pile during the press, after a slow touch, or for a tap soon after a flick.
 *
 * @param {State} state
 */
function hearRelease({ ended }) {
  if (!ended) return;
  const { control, held, count } = ended;
  if (held && ended.outcome === "drop") void drop(held, cardUnder(ended, held));
  else if (wasTap(ended) && (!control || control.isHolder)) {
    const isTop = control?.slot && !control.isBeneath;
    pick({ slot: control?.slot, card: isTop ? undefined : control?.card }, count);
  }
}

/** A key or a screen reader clicks with no press behind it. @param {MouseEvent} event */
function hearClick(event) {
  const holder = targetOf(event, "button.holder");
  if (!holder || (event.detail > 0 && pressBehind(state, event.timeStamp))) return;
  const { slot } = holder.dataset;
  pick({ slot, card: slot ? undefined : cardIn(holder) }, 0);
}

export function setUp() {
  buildBoard();
  cutDealsShort();
  watch((each) => [each.view, boardOnShow(each), each.review === null, each.result], noteFocus);
  watchView(drawSettings);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", colourBrowserBars);
  watch((each) => [each.view, boardOnShow(each)], drawCards);
  watch((each) => [boardOnShow(each), each.selected, each.hinted, each.blocking], drawMarks);
  watchView(drawTurn);
  watch(({ lifted }) => [lifted], drawLifted);
  watch(({ ended }) => [ended], hearRelease);
  document.addEventListener("click", hearClick);
  setUpWasteFan();
  defineActions({ draw: drawOrRedeal });
  defineKeys("table", { d: drawOrRedeal, escape: () => pick({}, 0) });
  defineKeys(
    "table",
    {
      arrowleft: () => focusPlayable(-1),
      arrowright: () => focusPlayable(1),
      arrowup: () => focusAnyCard("down", -1),
      arrowdown: () => focusAnyCard("down", 1),
      "shift+arrowleft": () => focusAnyCard("across", -1),
      "shift+arrowright": () => focusAnyCard("across", 1),
    },
    "while held",
  );
}
