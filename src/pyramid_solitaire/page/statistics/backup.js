/** Export and import, in the Statistics dialog. */

import { request } from "../host/host.js";
import { IMPORT_LIMIT } from "../host/protocol.js";
import { enqueue, refresh, report } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { dispatch, state, watch } from "../store.js";
import { today } from "../text/times.js";
import { t } from "../text/translate.js";
import { byId, download, onClick } from "../ui/dom.js";
import { setText } from "../ui/pieces.js";
import { fetchHistory } from "./actions.js";
import { CHECKING, gamesTaken, newsInWords, progressInWords, stopInWords } from "./import-news.js";

/**
 * Works beside the queue of gestures, because a large file takes a while and play may go on.
 *
 * @param {string} doing
 * @param {() => Promise<string>} work Returns what to say when it is done.
 */
async function inBackground(doing, work) {
  if (state.backup.isWorking) return;
  dispatch("alertWithdrawn");
  dispatch("backupChanged", { isWorking: true, note: doing });
  let note = "";
  try {
    note = await work();
    if (!state.dialog) dispatch("said", { text: note });
  } catch (error) {
    report(error);
  } finally {
    dispatch("backupChanged", { isWorking: false, note });
  }
}

async function exportFile() {
  const name = `pyramid-${today()}.json`;
  download(await request("export", {}, { signal: null }), name);
  return t("Exported as {name}.", { name });
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > IMPORT_LIMIT)
    return t("Nothing was imported. The file is over {size} MB.", { size: IMPORT_LIMIT / 1e6 });
  // Read here, because a host could not tell a file that has gone from a failure of its own.
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content)
    return t("Nothing was imported. The file could not be read: it may have been moved.");
  const patiently = { signal: null };
  let imported = await request("import", new Blob([content]), patiently);
  try {
    for (let step = 0; !imported.is_done; step++) {
      imported = await request("import/step", { id: imported.id, step }, patiently);
      dispatch("backupChanged", { isWorking: true, note: progressInWords(imported) });
    }
  } catch (error) {
    if (!(error instanceof Refusal) || gamesTaken(imported) === 0) throw error;
    void enqueue(fetchHistory);
    return stopInWords(imported, error.message);
  }
  await enqueue(() => Promise.all([fetchHistory(), refresh()]));
  return newsInWords(imported);
}

export function setUpBackup() {
  const picker = byId("import-file", HTMLInputElement);
  watch(
    ({ backup }) => [backup.note],
    ({ backup }) => setText("import-result", backup.note),
  );
  onClick("export", () => inBackground(t("Exporting…"), exportFile));
  onClick("import", () => state.backup.isWorking || picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) void inBackground(CHECKING, () => importFile(file));
  });
}
