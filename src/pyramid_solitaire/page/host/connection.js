/** Opening the table, and keeping in touch with the host from then on. */

import { dispatch, state, watch } from "../store.js";
import { t } from "../text/translate.js";
import { request } from "./host.js";
import { dropWaiting, enqueue, MOVED_ON, refresh, report, stamp } from "./queue.js";
import { Refusal } from "./refusal.js";
import { confirmView, currentView, elapsed, showView } from "./views.js";

/** @import { View } from "./protocol.js" */

const PULSE_MS = 1000;

async function catchUp() {
  await refresh();
  if (currentView().board.status === "playing") dispatch("said", { text: MOVED_ON });
}

/** Saves the clock, and notices another window's moves and the server's comings and goings. */
async function pulse() {
  if (state.isBusy) return;
  try {
    if (state.isOffline || !state.view) {
      await request("view", {});
      enqueue(() => {});
      return;
    }
    const sent = stamp();
    const saved = await request("pulse", sent, { keepalive: true });
    if (state.isBusy || sent.revision !== currentView().revision) return;
    if (saved.revision !== sent.revision) enqueue(catchUp);
    else if (currentView().clock_runs && saved.elapsed_ms > elapsed())
      dispatch("clockCaughtUp", { bankedMs: saved.elapsed_ms, now: performance.now() });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Said once: a screen reader should not be told of every failed try.
    const complaint = state.dialog || state.review ? state.alert : state.message;
    if (complaint.text !== error.message) report(error);
  }
}

async function keepPulsing() {
  if (!document.hidden) await pulse();
  setTimeout(keepPulsing, PULSE_MS);
}

function noteVisibility() {
  dispatch("visibilityChanged", { isHidden: document.hidden, now: performance.now() });
}

/** Once the host has loaded, it has the last word on what was played meanwhile. @param {View} shown */
async function confirm(shown) {
  const view = await request("view", {});
  if (confirmView(view)) return;
  showView(view);
  if (view.board.made !== shown.board.made && view.board.status === "playing")
    dispatch("said", { text: t("This is your game as it was saved.") });
}

/** Opens the game in play, or the deal that the page's address names. */
export function openTable() {
  watch(
    ({ isBusy }) => [isBusy],
    ({ isBusy }) => document.body.toggleAttribute("data-busy", isBusy),
  );
  watch(
    ({ loaded }) => [loaded === null],
    ({ loaded }) => {
      if (loaded === null) void enqueue(confirm);
      document.body.toggleAttribute("data-loading", loaded !== null);
    },
  );
  // Presses made before a slow answer were not meant for what it brings.
  watch(
    ({ wait }) => [wait],
    ({ wait }) => wait === "slow" && dropWaiting(),
  );
  // A link outlasts a reload until it has opened. After that, a reload resumes the game.
  watch(
    ({ link }) => [link],
    ({ link }) => link || history.replaceState(history.state, "", location.pathname),
  );
  noteVisibility();
  dispatch("linkChanged", { link: location.search.slice(1) });
  enqueue(() => {});
  void keepPulsing();
  document.addEventListener("visibilitychange", () => {
    noteVisibility();
    void pulse();
  });
}
