/** Pause hides the cards and stops the clock. It outlasts a reload. */

import { enqueue } from "../host/queue.js";
import { dispatch, state, watch } from "../store.js";
import { defineActions } from "../ui/actions.js";
import { byId } from "../ui/dom.js";
import { keepInTab } from "../ui/kept.js";
import { openDialog } from "../ui/screens.js";
import { defineKeys } from "../ui/shortcuts.js";
import { keepScreenAwake } from "./awake.js";
import { canPause, DIALOG, isPaused } from "./state.js";

const pause = () => enqueue(() => canPause(state) && openDialog(DIALOG));

/** @param {import("../store.js").State} now */
function draw(now) {
  byId("table").classList.toggle("paused", isPaused(now));
  dispatch("pauseChanged", { isPaused: isPaused(now), now: performance.now() });
}

export function setUp() {
  watch((each) => [isPaused(each)], draw);
  defineActions({ pause });
  defineKeys("table", { p: pause }, "once");
  keepScreenAwake();
}

/** Call it once the table is on its way. A link goes straight to its deal. */
export function reopen() {
  keepInTab("paused", isPaused, () => state.link || pause());
}
