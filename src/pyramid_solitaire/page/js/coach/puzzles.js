/** Puzzles: finding the next, and what is said of an answer. */

import { command, enqueue } from "../host/queue.js";
import { tabNote } from "../host/tab-notes.js";
import { markBlocking } from "../table/board.js";
import { offer, say } from "../text/messages.js";
import { ask } from "./ask.js";
import { hint } from "./hints.js";

/** @import { View } from "../host/protocol.js" */

/** For the puzzle on the table: the rules that were asked for, and whether it is the player's own. */
const asked = tabNote("puzzle", /** @type {{ rules?: string, isOwn?: boolean }} */ ({}));

/** @param {string} [rules] Those picked under Play. Left out: a blunder in any game comes first. */
export function findPuzzle(rules) {
  enqueue(() => {
    say("Finding a puzzle…");
    // Beside the queue, since it may first look through the player's latest games.
    void ask("puzzle/find", { rules }).then((found) => {
      if (!found) return;
      asked.set({ rules, isOwn: found.is_own });
      command("puzzle/open", { id: found.id });
    });
  });
}

const nextPuzzle = () => findPuzzle(asked.get().rules);

/**
 * @param {View} view
 * @param {number} start
 */
export async function watchOverPuzzle({ board }, start) {
  if (board.made === start) {
    say(
      asked.get().isOwn
        ? "Find the best move. You once missed it in this deal."
        : "Find the best move, from the cards that you can see.",
    );
    offer("Show the answer", hint);
    offer("Next puzzle", nextPuzzle);
    return;
  }
  const judged = await ask("puzzle/judge", {});
  if (!judged) return;
  const isLatest = board.made === start + 1;
  if (isLatest || !judged.is_right) say(judged.text);
  if (!judged.is_right) {
    markBlocking(isLatest ? judged.cards : []);
    offer("Try again", () => command("seek", { made: start }), { primary: true });
  }
  offer("Next puzzle", nextPuzzle, { primary: judged.is_right });
}
