/** Fills the card that ends a game, and does what its buttons say. */

import { ask, quietly } from "../host/ask.js";
import { viewIn } from "../host/state.js";
import { dispatch, state, watch, watchView } from "../store.js";
import { duration, today } from "../text/times.js";
import { figure, listed, sentences, t, tn, words } from "../text/translate.js";
import { accept, buttonsThat, defineActions, perform } from "../ui/actions.js";
import { all, byId, focusNext, html } from "../ui/dom.js";
import { towardsMedal } from "../ui/medal.js";
import { namedFigures, starsOf } from "../ui/pieces.js";
import { defineKeys } from "../ui/shortcuts.js";
import { celebrate } from "./celebrate.js";

/**
 * @import { State, View } from "../store.js"
 * @import { Result } from "../host/protocol.js"
 */

const NEW_MEDALS = {
  bronze: t("A bronze medal!"),
  silver: t("A silver medal!"),
  gold: t("A gold medal!"),
};

const card = byId("result");

const putAway = () => dispatch("resultPutAway");

async function askForResult() {
  if (!state.result) return;
  const found = await ask("result", { today: today() }, () => state.result?.isShown || putAway());
  if (!found) return;
  dispatch("resultArrived", { found });
  const fewest = found.counts_fewest && (await ask("result/fewest", {}, quietly));
  if (fewest) dispatch("fewestCounted", { fewest });
}

/** @type {(view: View, found: Result, fewest: number | undefined) => HTMLElement[]} */
function figuresOf(
  { board, settings, elapsed_ms: time },
  { streak, shows_play: showsPlay },
  fewest,
) {
  // Its line is kept open meanwhile.
  const least = fewest ? tn("fewest {count}", "fewest {count}", fewest) : "\u00a0";
  const last = namedFigures([[words(streak.name), words(streak.figure)]]);
  const own = namedFigures([
    [t("Score"), settings.show_score && figure(board.score)],
    [t("Time"), settings.show_timer && duration(time)],
    [t("Moves"), [figure(board.made), html("small", {}, least)]],
  ]);
  return showsPlay ? [...own, ...last] : last;
}

/** @type {(found: Result, isNew: boolean) => Element[]} */
function additionOf({ addition }, isNew) {
  if (!addition) return [];
  const { month, text } = addition;
  const medal = isNew && month.medal && NEW_MEDALS[month.medal];
  return towardsMedal(month, sentences(medal, text));
}

/** A loss leads with one sentence and one button. @type {(view: View, found: Result, card: import("./state.js").Card) => void} */
function fill(view, found, { fewest, isJustWon }) {
  const { conclusion, streak, records, way_back: wayBack } = found;
  const { verdict, stars } = conclusion;
  const isNewMedal = isJustWon && found.addition?.is_new_medal === true;
  card.classList.toggle("won", view.board.status === "won");
  card.classList.toggle("feat", found.is_feat);
  card.classList.toggle("lost", verdict !== null);
  byId("result-title").textContent = words(conclusion.title);
  byId("result-stars").replaceChildren(...(stars === null ? [] : [starsOf(stars)]));
  byId("result-sentence").textContent = verdict
    ? words(verdict)
    : sentences(conclusion.detail, streak.note);
  byId("result-detail").textContent = verdict ? words(conclusion.detail) : "";
  byId("result-figures").replaceChildren(...(verdict ? [] : figuresOf(view, found, fewest)));
  byId("result-addition").replaceChildren(...additionOf(found, isNewMedal));
  card.classList.toggle("new-medal", isNewMedal);
  byId("result-records").replaceChildren(...records.map((name) => html("li", {}, words(name))));
  byId("way-back").hidden = !wayBack;
  byId("way-on").hidden = !verdict || wayBack !== null;
  byId("next-deal").hidden = !byId("way-on").hidden;
  byId("next-deal").classList.toggle("primary", !verdict);
  for (const each of buttonsThat("next-game")) each.textContent = words(found.next_game?.label);
  byId("start-over").hidden = !conclusion.is_worth_retrying;
  byId("share-result").textContent = found.shares_the_best ? t("Share best") : t("Share");
  byId("share-result").hidden = !found.to_share.length;
}

/** Labels and figures are set off by commas, which a sentence does not need. @param {string[]} parts */
const inOneBreath = (parts) =>
  parts.reduce((said, part) =>
    /[.!?。！？]$/.test(said) ? sentences(said, part) : listed([said, part]),
  );

/** @type {(now: State, before: State) => unknown} */
function draw(now, before) {
  const { result } = now;
  // Undo is where the focus rests once no card is left.
  const wasOnBoard = document.querySelector(":is(.holder, #undo):focus-visible");
  const wasOnCard = card.querySelector(":focus-visible");
  if (result?.found) fill(viewIn(now), result.found, result);
  card.hidden = !result?.isShown;
  // The keys must not reach the cards that it hides.
  byId("pyramid").inert = Boolean(result?.isShown && !now.review);
  if (result?.isPutAway && wasOnCard) return () => byId("offers").querySelector("button")?.focus();
  if (!result?.isShown || before.result?.isShown) return undefined;
  const parts = all("h2, p, dt, dd, li, #result-detail", card).map((part) =>
    part.textContent.trim(),
  );
  dispatch("narrated", { text: inOneBreath(parts) });
  if (wasOnBoard) all("button:not([hidden])", card)[0]?.focus();
  if (result.isJustWon) celebrate(card, result.found?.is_feat ? "feat" : "win");
  return undefined;
}

export function setUp() {
  watch(({ result, review }) => [result, review === null], draw);
  watchView(askForResult);
  watchView((view) => view.follows_a_win && celebrate(card, "brief"));
  defineActions({
    "close-result": putAway,
    "way-back": () => state.result?.found?.way_back && accept(state.result.found.way_back),
    "next-game": () => state.result?.found?.next_game && accept(state.result.found.next_game),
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
