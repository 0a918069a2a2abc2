/** Fetching what Statistics shows. Games are studied one by one for as long as it is open. */

import { askPatiently } from "../host/ask.js";
import { request } from "../host/host.js";
import { enqueue, report } from "../host/queue.js";
import { dispatch, state } from "../store.js";
import { DIALOG } from "./state.js";

export async function fetchHistory() {
  const [totals, challenges, progress, page] = await Promise.all([
    request("statistics", {}),
    request("challenge/totals", {}),
    request("progress", {}),
    request("games", { skip: 0 }),
  ]);
  dispatch("historyArrived", { totals, challenges, progress, page });
  if (progress.games_to_study && !state.isStudying) void study().catch(report);
}

async function study() {
  const isOpen = () => state.dialog === DIALOG;
  dispatch("studyChanged", { isStudying: true });
  try {
    // The dialog is filled before it opens.
    await enqueue(() => {});
    while (state.history.progress?.games_to_study) {
      if ((await askPatiently("progress/study", {}, isOpen)) === undefined) return;
      dispatch("historyArrived", { progress: await request("progress", {}) });
    }
  } finally {
    dispatch("studyChanged", { isStudying: false });
  }
}
