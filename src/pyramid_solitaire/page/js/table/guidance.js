/** What the table says and offers about each new view. */

import { greetDaily } from "../history/daily.js";
import { FAMILY, PRESETS } from "../host/protocol.js";
import { command } from "../host/queue.js";
import { offer, say, withdrawOffers } from "../text/messages.js";
import { cardsOf } from "../text/words.js";
import { markHint } from "./board.js";
import { isUngraded, showGrade } from "./facts.js";
import { whyStuck } from "./gestures.js";
import { newGame } from "./panel.js";

/** @import { View } from "../host/protocol.js" */

/** @param {View} view */
export function guide(view) {
  const { board, lesson, return_to: made } = view;
  const isPlaying = board.status === "playing";
  const isFresh = board.made === 0 && !lesson;
  say(messageFor(view));
  withdrawOffers();
  markHint(cardsOf(lesson?.move ?? "draw"), isPlaying && lesson?.move === "draw");
  if (isFresh && view.daily) void greetDaily(view);
  if (view.welcomes && isPlaying) offer("Learn in a minute", () => command("lesson", {}));
  if (isPlaying ? view.welcomes : lesson) offerRelaxed(view);
  if (made !== null) offer(`Return to move ${made}`, () => command("seek", { made }));
  else if (isFresh && isUngraded(view)) offer("Show grade", showGrade);
  if (view.can_go_back) offer("Back to previous game", () => command("back", {}));
  else if (lesson && isPlaying) offer("Leave the guide", newGame);
}

/** @param {View} view */
function offerRelaxed({ settings }) {
  if (settings.rules === PRESETS.Relaxed) return;
  const relax = () => command("new", { rules: PRESETS.Relaxed });
  offer("Try Relaxed, as in Microsoft Solitaire", relax);
}

/** @param {View} view */
function messageFor({ board, lesson, challenge, rules_title: these, next_rules_title: next }) {
  if (challenge && board.status !== "playing")
    return challenge.stars ? "Challenge met!" : "Challenge missed.";
  if (challenge) return board.made ? "" : challenge.brief;
  if (board.status === "won") return "You won!";
  if (board.status === "stuck") return whyStuck(board);
  if (lesson) return lesson.advice;
  if (board.made > 0) return "";
  if (next) return `Rules for this game: ${these}. For new games: ${next}.`;
  if (FAMILY[board.game].overlap)
    return "Pair cards that total 13, even a card and its last cover.";
  return "Pair cards that total 13. Kings go alone.";
}
