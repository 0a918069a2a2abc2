/** The card that ends a game. */

import { ask } from "../coach/ask.js";
import { starsOf } from "../coach/challenges.js";
import { openReview } from "../coach/review.js";
import { linkToDeal, share } from "../dialogs/share.js";
import { byId, html, namedFigures } from "../dom.js";
import { linksAreShared } from "../host/host.js";
import { currentView, keyOf } from "../host/state.js";
import { narrate, offer, withdrawOffer } from "../text/messages.js";
import { duration, figure, today } from "../text/words.js";
import { celebrate } from "./animate.js";
import { accept } from "./panel.js";

/** @import { Result, View } from "../host/protocol.js" */

const card = byId("result");
/** The ending whose card the player has put away. */
let closed = "";
let shown = "";
let toShare = "";

function offerItsChoices() {
  const { next_game: next } = currentView();
  offer("Review", openReview);
  if (next) offer(next.label, () => accept(next), { primary: true });
}

function playNext() {
  const { next_game: next } = currentView();
  if (next) accept(next);
}

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
export async function drawResult(view, previous) {
  const ending = `${keyOf(view)} ${view.board.status} ${view.board.score}`;
  if (ending !== shown) [card.hidden, closed] = [true, ""];
  shown = ending;
  if (view.board.status === "playing" || !view.next_game) return;
  if (ending === closed) return offerItsChoices();
  const result = await ask("result", { today: today() }, offerItsChoices);
  if (!result) return;
  const fewest = html("small", {}, "\u00a0");
  fill(view, result, fewest);
  if (card.hidden) reveal(view, previous);
  // With no stock, every win is as long as any other.
  const isCounted = view.is_rated && view.board.stock;
  const moves = isCounted && (await ask("result/fewest", {}, () => {}));
  if (moves)
    fewest.textContent = `${view.board.status === "won" ? "fewest" : "a win takes"} ${moves}`;
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {HTMLElement} fewest
 */
function fill({ board, settings, elapsed_ms: time, next_game: next }, result, fewest) {
  const { conclusion, streak } = result;
  const figures = namedFigures({
    Score: settings.show_score && figure(board.score),
    Time: settings.show_timer && duration(time),
    Moves: [figure(board.made), fewest],
    [streak.name]: streak.figure ?? false,
  });
  card.classList.toggle("won", board.status === "won");
  byId("result-title").textContent = conclusion.title;
  byId("result-stars").replaceChildren(
    ...(conclusion.stars === null ? [] : [starsOf(conclusion.stars)]),
  );
  byId("next-deal").textContent = next?.label ?? "";
  byId("result-sentence").textContent = [...conclusion.sentences, streak.note ?? ""]
    .join(" ")
    .trim();
  byId("result-figures").replaceChildren(...figures);
  byId("result-records").replaceChildren(...result.records.map((name) => html("li", {}, name)));
  byId("start-over").hidden = !conclusion.is_worth_retrying;
  toShare = result.to_share ?? "";
  byId("share-result").textContent = result.shares_the_best ? "Share best" : "Share";
  byId("share-result").hidden = !toShare;
}

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
function reveal({ board, game_id: game }, previous) {
  card.hidden = false;
  for (const choice of card.querySelectorAll("button")) withdrawOffer(choice.textContent);
  const parts = card.querySelectorAll("h2, p, dt, dd, li");
  narrate([...parts].map((part) => part.textContent.trim()).join(", "));
  // Undo is where the focus rests once no card is left.
  if (document.querySelector(":is(.holder, #undo):focus-visible"))
    card.querySelector("button")?.focus();
  const isJustWon = board.status === "won" && previous?.game_id === game;
  if (isJustWon && previous.board.status !== "won") celebrate(card);
}

export function setUpResult() {
  byId("next-deal").addEventListener("click", playNext);
  byId("close-result").addEventListener("click", () => {
    const hadFocus = card.querySelector(":focus-visible");
    [card.hidden, closed] = [true, shown];
    offerItsChoices();
    if (hadFocus) byId("offers").querySelector("button")?.focus();
  });
  byId("share-result").addEventListener("click", () => {
    const text = toShare;
    share(async () => (linksAreShared ? `${text}\n${await linkToDeal()}` : text), "Result copied.");
  });
}
