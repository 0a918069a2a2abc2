/** Hint, Rewind, the warning, the offer to finish, and trying a lost move again. */

import { command, enqueue, write } from "../host/queue.js";
import { currentView, keyOf } from "../host/state.js";
import { tabNote } from "../host/tab-notes.js";
import { markBlocking, markHint, nodeOf } from "../table/board.js";
import { select, whyStuck } from "../table/gestures.js";
import { lastSaid, offer, say } from "../text/messages.js";
import { cardName, cardNames, cardsOf, counted } from "../text/words.js";
import { ask } from "./ask.js";
import { judgeAnswer } from "./puzzles.js";
import { openReview } from "./review.js";

/** @import { Hint, View } from "../host/protocol.js" */

const THINKING = "Thinking…";
const THINKING_AFTER_MS = 400;

/** The hint for the view on show. @type {Promise<Hint | undefined> | undefined} */
let asked;
let presses = 0;

/** The position that the player is trying again. */
const retrying = tabNote(
  "retry",
  /** @type {{ game: string, made: number } | undefined} */ (undefined),
);

export function hint() {
  enqueue((view) => {
    if (!view.can.hint) return;
    asked ??= askForHint();
    const inFull = ++presses > 1;
    void asked.then((answer) => {
      if (answer) showHint(view, answer, inFull || answer.is_whole_at_once);
      else asked = undefined;
    });
  });
}

async function askForHint() {
  const [view, before] = [currentView(), lastSaid()];
  const timer = setTimeout(() => view === currentView() && say(THINKING), THINKING_AFTER_MS);
  const answer = await ask("hint", {});
  clearTimeout(timer);
  if (lastSaid() === THINKING) say(before);
  return answer;
}

/**
 * @param {View} view
 * @param {Hint} answer
 * @param {boolean} inFull
 */
function showHint(view, answer, inFull) {
  const { moves, rewind_to: rewindTo, note, is_sure: isSure, reason } = answer;
  const [move] = moves;
  select();
  if (!move) {
    sayLost(view, rewindTo, isSure, answer.gentler);
    return;
  }
  const cards = cardsOf(move);
  const first = cards.find((card) => nodeOf(card)?.dataset.pile === "pyramid") ?? cards[0];
  const isPartial = cards.length === 2 && !inFull;
  markHint(isPartial ? [first] : cards, cards.length === 0);
  const advice = isPartial ? `Look at ${cardName(first)}.` : `${imperative(move)}.`;
  const why = isPartial ? null : reason;
  say(
    `${advice} ${why?.text ?? note ?? (isPartial ? "Hint again shows its partner." : "")}`.trim(),
  );
  markBlocking(why?.cards.filter((card) => !cards.includes(card)) ?? []);
}

/** @param {string} move */
function imperative(move) {
  const cards = cardsOf(move);
  if (cards.length === 0) return move === "draw" ? "Draw" : "Redeal";
  return `${cards.length === 1 ? "Remove" : "Pair"} ${cardNames(cards)}`;
}

/**
 * @param {View} view
 * @param {number | null} rewindTo
 * @param {boolean} isSure Whether the game can be won after the rewind, however the unseen cards lie.
 * @param {string | null} [gentler] A preset under which the deal can be won.
 */
function sayLost(view, rewindTo, isSure = true, gentler = null) {
  const stuck = view.message === null ? `${whyStuck(view.board)} ` : "";
  if (view.can.review) offer("Review", openReview);
  if (rewindTo === null) {
    const verdict = gentler
      ? `This deal cannot be won under these rules, but it can under ${gentler}.`
      : view.wording.hopeless;
    say(stuck + verdict);
    if (view.next_game) offer("Next deal", () => command("new", {}), { primary: true });
    return;
  }
  const words = view.wording;
  say(stuck + words.lost);
  const rewind = async () => {
    await write("seek", { made: rewindTo, revision: view.revision });
    const outlook = isSure ? words.rewound : "There is a chance from here.";
    say(`Went back ${counted(view.board.made - rewindTo, "move")}. ${outlook}`);
  };
  offer("Rewind", () => enqueue(rewind), { primary: true });
}

/**
 * @param {number} id The game, which need not be the one in play.
 * @param {number} made How many moves to keep.
 * @param {string} [lineId] Which of its tries to keep them of. Left out: the one on the table.
 */
export function tryAgain(id, made, lineId) {
  enqueue(async (view) => {
    if (lineId || id !== view.game_id) await write("resume", { id, line_id: lineId });
    retrying.set({ game: keyOf(currentView()), made });
    await write("seek", { made });
  });
}

async function showAnswer() {
  const answer = await ask("hint", { fair: false });
  if (!answer?.moves.length) return;
  const [move, ...others] = answer.moves;
  markHint(cardsOf(move), cardsOf(move).length === 0);
  const alternatives = others.length === 1 ? "wins" : "win";
  const also = others.length ? `${counted(others.length, "other move")} ${alternatives} too.` : "";
  say(`${imperative(move)}. ${answer.note ?? also}`.trim());
}

/**
 * What the coach says unasked about a new view.
 *
 * @param {View} view
 */
export async function watchOver(view) {
  asked = undefined;
  presses = 0;
  if (view.can.judge) return judgeAnswer();
  if (!view.can.watch) return;
  const [{ board }, retry] = [view, retrying.get()];
  const sinceRetry = keyOf(view) === retry?.game ? board.made - retry.made : -1;
  if (sinceRetry === 0) {
    say(view.wording.retry);
    offer("Show the answer", showAnswer);
    return;
  }
  const attempted = sinceRetry === 1 ? retry : undefined;
  if (!attempted) retrying.set(undefined);
  if (board.status === "won") return;
  const quietly = () => {};

  if (attempted || view.settings.warn_when_lost) {
    const outlook = await ask("outlook", {}, quietly);
    if (!outlook) return;
    if (outlook.can_win) {
      if (attempted) say(view.wording.kept);
      retrying.set(undefined);
    } else {
      if (!attempted) return sayLost(view, outlook.rewind_to);
      say("That move loses too.");
      return offer("Try again", () => tryAgain(view.game_id, attempted.made), { primary: true });
    }
  }
  if (
    board.status === "playing" &&
    !board.pyramid.some(Boolean) &&
    (await ask("can_finish", {}, quietly))
  ) {
    say("The rest can be cleared.");
    offer("Finish", () => command("finish", {}), { primary: true });
  }
}
