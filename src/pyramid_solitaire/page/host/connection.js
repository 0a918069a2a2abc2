/** Opening the table, and keeping in touch with the host from then on. */

import { dispatch, state, watch } from "../store.js";
import { previewOfView, request } from "./host.js";
import { dropWaiting, enqueue, MOVED_ON, refresh, report, stamp } from "./queue.js";
import { Refusal } from "./refusal.js";
import { currentView, elapsed, showView } from "./views.js";

const PULSE_MS = 1000;

async function catchUp() {
  await refresh();
  if (currentView().board.status === "playing") dispatch("said", { text: MOVED_ON });
}

/** Saves the clock, and notices another window's moves and the server's comings and goings. */
async function pulse() {
  if (state.isBusy || state.isPreview) return;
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

/**
 * Cards can be picked at once. A move waits for the host, and is refused if this is out of date.
 *
 * @param {import("./protocol.js").View} preview
 */
async function showPreview(preview) {
  showView(preview);
  dispatch("previewChanged", { isPreview: true });
  const view = await request("view", {}).catch(report);
  const [shown, stored] = [preview, view].map((each) => JSON.stringify({ ...each, elapsed_ms: 0 }));
  if (view && shown !== stored) {
    dropWaiting();
    showView(view);
  }
  dispatch("previewChanged", { isPreview: false });
}

function noteVisibility() {
  dispatch("visibilityChanged", { isHidden: document.hidden, now: performance.now() });
}

/** @param {string} link The page's query string, which may name a deal. */
export function openTable(link) {
  for (const [flag, name] of /** @type {const} */ ([
    ["isBusy", "data-busy"],
    ["isPreview", "data-preview"],
  ])) {
    watch(
      (each) => [each[flag]],
      (now) => document.body.toggleAttribute(name, now[flag]),
    );
  }
  noteVisibility();
  dispatch("linkChanged", { link });
  const preview = link ? undefined : previewOfView();
  if (preview) void showPreview(preview);
  enqueue(() => {});
  void keepPulsing();
  document.addEventListener("visibilitychange", () => {
    noteVisibility();
    void pulse();
  });
}
