/** The buttons, and what the table says about each new view. */

import { hint } from "../coach/hints.js";
import { openReview } from "../coach/review.js";
import { byId, setEnabled } from "../dom.js";
import { command, enqueue, write } from "../host/queue.js";
import { offer, say, withdrawOffers } from "../text/messages.js";
import { counted, duration } from "../text/words.js";
import { celebrate } from "./animate.js";
import { drawOrRedeal } from "./gestures.js";

/** @import { View } from "../host/protocol.js" */

export const newGame = () => command("new", {});

export const undo = () => enqueue((view) => view.board.made > 0 && write("undo", {}));

export const redo = () =>
  enqueue((view) => view.board.made < view.line_length && write("redo", {}));

/** The view that Restart left, for as long as its moves can be redone. @type {View | undefined} */
let beforeRestart;

function restart() {
  enqueue(async (view) => {
    if (view.board.made === 0) return;
    beforeRestart = view;
    await write("restart", {});
    say("Back at the start.");
  });
}

/** @param {View} view */
function offerReturn(view) {
  const made = beforeRestart?.board.made ?? 0;
  const isSameLine =
    view.game_id === beforeRestart?.game_id && view.line_length === beforeRestart.line_length;
  if (isSameLine && view.board.made < made) {
    offer(`Return to move ${made}`, () => command("seek", { made }));
  } else {
    beforeRestart = undefined;
    if (view.can_go_back) offer("Back to previous game", () => command("back", {}));
  }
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
  offerReturn(view);
}

/** @param {View} view */
function messageFor({ board }) {
  if (board.status === "won") return "You won!";
  if (board.status === "stuck") return "No moves left.";
  return board.made === 0 ? "Pair cards that total 13. Kings go alone." : "";
}
