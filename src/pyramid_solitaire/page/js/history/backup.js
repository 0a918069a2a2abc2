/** Export and import, in the Statistics dialog. */

import { dialogIsOpen } from "../dialogs/dialogs.js";
import { byId, download } from "../dom.js";
import { request } from "../host/host.js";
import { IMPORT_LIMIT } from "../host/protocol.js";
import { enqueue, refresh, report } from "../host/queue.js";
import { say, withdrawComplaints } from "../text/messages.js";
import { counted, today } from "../text/words.js";
import { drawHistory } from "./past-games.js";

const progress = byId("import-result");
let isWorking = false;

/**
 * Beside the queue of gestures, because a large file takes a while and play may go on.
 *
 * @param {string} doing
 * @param {() => Promise<string>} work Returns what to say when it is done.
 */
async function inBackground(doing, work) {
  if (isWorking) return;
  isWorking = true;
  withdrawComplaints();
  progress.textContent = doing;
  try {
    progress.textContent = await work();
    if (!dialogIsOpen()) say(progress.textContent);
  } catch (error) {
    progress.textContent = "";
    report(error);
  } finally {
    isWorking = false;
  }
}

async function exportFile() {
  const name = `pyramid-${today()}.json`;
  download(await request("export", {}, { signal: null }), name);
  return `Exported as ${name}.`;
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > IMPORT_LIMIT)
    return `Nothing was imported. The file is over ${IMPORT_LIMIT / 1e6} MB.`;
  const { added, updated, known } = await request("import", file, { signal: null });
  await enqueue(() => Promise.all([drawHistory(), refresh()]));
  return [
    `Added ${counted(added, "game")}.`,
    updated ? ` Brought ${counted(updated, "game")} up to date.` : "",
    known ? ` ${counted(known, "game")} already here.` : "",
  ].join("");
}

export function setUpBackup() {
  const picker = byId("import-file", HTMLInputElement);
  byId("statistics-dialog").addEventListener(
    "close",
    () => isWorking || progress.replaceChildren(),
  );
  byId("export").addEventListener("click", () => inBackground("Exporting…", exportFile));
  byId("import").addEventListener("click", () => isWorking || picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) void inBackground("Checking every game…", () => importFile(file));
  });
}
