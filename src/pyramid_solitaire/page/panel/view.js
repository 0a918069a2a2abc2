/** The buttons, and the More menu. Each says what it does in `data-does`. */

import { hasGradeToShow } from "../facts/state.js";
import { command, enqueue, write } from "../host/queue.js";
import { dispatch, state, watch } from "../store.js";
import { t } from "../text/translate.js";
import { buttonsThat, defineActions } from "../ui/actions.js";
import { all, byId, focusNext, setEnabled, targetOf } from "../ui/dom.js";
import { defineKeys } from "../ui/shortcuts.js";

const newGame = () => command("new", {});

const undo = () => enqueue((view) => view.can.undo && write("undo", {}));

const redo = () => enqueue((view) => view.can.redo && write("redo", {}));

function restart() {
  enqueue(async (view) => {
    if (!view.can.undo) return;
    await write("restart", {});
    dispatch("said", { text: t("Back at the start.") });
  });
}

/** @param {import("../store.js").State} now */
function draw(now) {
  if (!now.view) return;
  const { undo, redo, hint, review, fan, give_up: giveUp } = now.view.can;
  for (const [action, isEnabled] of Object.entries({ undo, redo, hint }))
    for (const each of buttonsThat(action)) setEnabled(each, isEnabled);
  const grade = hasGradeToShow(now, now.view);
  const pause = now.view.board.status === "playing";
  const shown = { review, fan, grade, pause, "run/give-up": giveUp };
  for (const [action, isShown] of Object.entries(shown))
    for (const each of buttonsThat(action)) each.hidden = !isShown;
}

/** @param {1 | -1} direction */
const stepThroughMenu = (direction) => focusNext(all("#more-menu button"), direction);

export function setUp() {
  watch(({ view, grade }) => [view, grade], draw);
  defineActions({ "new-game": newGame, undo, redo, restart });
  defineKeys("table", { n: newGame }, "once");
  defineKeys(
    "table",
    { u: undo, y: redo, "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo },
    "while held",
  );
  defineKeys("menu", { escape: () => dispatch("menuClosed") });
  defineKeys(
    "menu",
    { arrowup: () => stepThroughMenu(-1), arrowdown: () => stepThroughMenu(1) },
    "while held",
  );
  byId("more-menu").addEventListener("click", (event) => {
    if (targetOf(event, "button:not([data-repeats])")) dispatch("menuClosed");
  });
  // Otherwise a stray Space would press New Game a second time.
  addEventListener("click", (event) => {
    if (event.detail > 0 && !state.dialog) targetOf(event, ".panel button, #draw, #sounds")?.blur();
  });
}
