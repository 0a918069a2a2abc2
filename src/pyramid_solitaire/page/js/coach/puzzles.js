/** Puzzles: finding the next, and what is said of an answer. */

import { command, enqueue } from "../host/queue.js";
import { tabNote } from "../host/tab-notes.js";
import { markBlocking } from "../table/board.js";
import { showOffers } from "../table/guidance.js";
import { say } from "../text/messages.js";
import { ask } from "./ask.js";

/** The rules that were asked for, for the puzzle on the table. */
const asked = tabNote("puzzle", /** @type {{ rules?: string }} */ ({}));

/** @param {string} [rules] Those picked under Play. Left out: a blunder in any game comes first. */
export function findPuzzle(rules) {
  enqueue(() => {
    say("Finding a puzzle…");
    // Beside the queue, since it may first look through the player's latest games.
    void ask("puzzle/find", { rules }).then((id) => {
      if (id === undefined) return;
      asked.set({ rules });
      command("puzzle/open", { id });
    });
  });
}

export function nextPuzzle() {
  findPuzzle(asked.get().rules);
}

export async function judgeAnswer() {
  const judged = await ask("puzzle/judge", {});
  if (!judged) return;
  if (judged.text) say(judged.text);
  markBlocking(judged.cards);
  showOffers(judged.offers);
}
