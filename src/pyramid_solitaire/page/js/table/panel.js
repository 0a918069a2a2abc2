/** The buttons, and what the table says about each new view. */

import { hint } from "../coach/hints.js";
import { openReview } from "../coach/review.js";
import { byId, setEnabled } from "../dom.js";
import { command, enqueue, write } from "../host/queue.js";
import { offer, say, withdrawOffers } from "../text/messages.js";
import { counted, duration } from "../text/words.js";
import { celebrate } from "./animate.js";
import { drawOrRedeal, whyStuck } from "./gestures.js";

/** @import { View } from "../host/protocol.js" */

export const newGame = () => command("new", {});

export const undo = () => enqueue((view) => view.board.made > 0 && write("undo", {}));

export const redo = () =>
  enqueue((view) => view.board.made < view.line_length && write("redo", {}));

function restart() {
  enqueue(async (view) => {
    if (view.board.made === 0) return;
    await write("restart", {});
    say("Back at the start.");
  });
}

export function listenToPanel() {
  const actions = { "new-game": newGame, undo, redo, restart, hint, draw: drawOrRedeal };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("more-menu").addEventListener("click", () => byId("more-menu").hidePopover());
}

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
export function drawPanel(view, previous) {
  const { board } = view;
  setEnabled(byId("undo"), board.made > 0);
  setEnabled(byId("redo"), board.made < view.line_length);
  setEnabled(byId("draw"), board.status !== "won");
  setEnabled(byId("hint"), board.status !== "won");

  const time = view.settings.show_timer ? ` in ${duration(view.elapsed_ms)}` : "";
  byId("victory").hidden = board.status !== "won";
  byId("victory-figures").textContent = counted(board.made, "move") + time;
  const justWon = previous?.game_id === view.game_id && previous.board.status !== "won";
  if (board.status === "won" && justWon) celebrate(byId("victory"));

  say(messageFor(view));
  withdrawOffers();
  if (board.status !== "playing") {
    offer("Review", openReview);
    offer("Next deal", newGame, { primary: true });
  }
  const made = view.return_to;
  if (made !== null) offer(`Return to move ${made}`, () => command("seek", { made }));
  if (view.can_go_back) offer("Back to previous game", () => command("back", {}));
}

/** @param {View} view */
function messageFor({ board, rules_title: these, next_rules_title: next }) {
  if (board.status === "won") return "You won!";
  if (board.status === "stuck") return whyStuck(board);
  if (board.made > 0) return "";
  if (next) return `Rules for this game: ${these}. For new games: ${next}.`;
  return "Pair cards that total 13. Kings go alone.";
}
