/** Fills the card that ends a game, and does what its buttons say. */

import { ask, quietly } from "../host/ask.js";
import { viewIn } from "../host/state.js";
import { dispatch, state, watch, watchView } from "../store.js";
import { duration, today } from "../text/times.js";
import { figure, listed, sentences, t, tn, words } from "../text/translate.js";
import { accept, defineActions, perform } from "../ui/actions.js";
import { all, byId, focusNext, html } from "../ui/dom.js";
import { namedFigures, starsOf } from "../ui/pieces.js";
import { defineKeys } from "../ui/shortcuts.js";
import { celebrate } from "./celebrate.js";

/**
 * @import { State, View } from "../store.js"
 * @import { Result } from "../host/protocol.js"
 */

const card = byId("result");

const putAway = () => dispatch("resultPutAway");

async function askForResult() {
  if (!state.result || state.result.isPutAway) return;
  const found = await ask("result", { today: today() }, () => state.result?.isShown || putAway());
  if (!found) return;
  dispatch("resultArrived", { found });
  const fewest = found.counts_fewest && (await ask("result/fewest", {}, quietly));
  if (fewest) dispatch("fewestCounted", { fewest });
}

/** @type {(view: View, fewest: number | undefined) => string} */
function fewestInWords({ board }, fewest) {
  // Its line is kept open meanwhile.
  if (!fewest) return "\u00a0";
  return board.status === "won"
    ? tn("fewest {count}", "fewest {count}", fewest)
    : tn("a win takes {count}", "a win takes {count}", fewest);
}

/** @type {(view: View, found: Result, fewest: number | undefined) => void} */
function fill(view, { conclusion, streak, records, ...found }, fewest) {
  const { board, settings } = view;
  const figures = namedFigures([
    [t("Score"), settings.show_score && figure(board.score)],
    [t("Time"), settings.show_timer && duration(view.elapsed_ms)],
    [t("Moves"), [figure(board.made), html("small", {}, fewestInWords(view, fewest))]],
    [words(streak.name), words(streak.figure)],
  ]);
  card.classList.toggle("won", board.status === "won");
  byId("result-title").textContent = words(conclusion.title);
  byId("result-stars").replaceChildren(
    ...(conclusion.stars === null ? [] : [starsOf(conclusion.stars)]),
  );
  byId("result-sentence").textContent = sentences(conclusion.detail, streak.note);
  byId("result-figures").replaceChildren(...figures);
  byId("result-records").replaceChildren(...records.map((name) => html("li", {}, words(name))));
  byId("next-deal").textContent = words(view.next_game?.label);
  byId("start-over").hidden = !conclusion.is_worth_retrying;
  byId("share-result").textContent = found.shares_the_best ? t("Share best") : t("Share");
  byId("share-result").hidden = !found.to_share.length;
}

/** @type {(now: State, before: State) => unknown} */
function draw(now, before) {
  const { result } = now;
  // Undo is where the focus rests once no card is left.
  const wasOnBoard = document.querySelector(":is(.holder, #undo):focus-visible");
  const wasOnCard = card.querySelector(":focus-visible");
  if (result?.found) fill(viewIn(now), result.found, result.fewest);
  card.hidden = !result?.isShown;
  // The keys must not reach the cards that it hides.
  byId("pyramid").inert = Boolean(result?.isShown && !now.review);
  if (result?.isPutAway && wasOnCard) return () => byId("offers").querySelector("button")?.focus();
  if (!result?.isShown || before.result?.isShown) return undefined;
  const parts = all("h2, p, dt, dd, li", card).map((part) => part.textContent.trim());
  dispatch("narrated", { text: listed(parts) });
  if (wasOnBoard) card.querySelector("button")?.focus();
  if (result.isJustWon) celebrate(card);
  return undefined;
}

export function setUp() {
  watch(({ result, review }) => [result, review === null], draw);
  watchView(askForResult);
  defineActions({
    "close-result": putAway,
    "next-game": () => state.view?.next_game && accept(state.view.next_game),
    "share-result": () => perform("share", state.result?.found?.to_share),
  });
  const [back, on] = /** @type {const} */ ([-1, 1]).map(
    (direction) => () => focusNext(all("button", card), direction),
  );
  defineKeys("result", { escape: putAway });
  defineKeys(
    "result",
    {
      ...{ arrowleft: back, arrowup: back, "shift+arrowleft": back },
      ...{ arrowright: on, arrowdown: on, "shift+arrowright": on },
    },
    "while held",
  );
}
