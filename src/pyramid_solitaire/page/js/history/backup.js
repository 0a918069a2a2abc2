/** Export and import, in the Statistics dialog. */

import { dialogIsOpen } from "../dialogs/dialogs.js";
import { byId, download } from "../dom.js";
import { request } from "../host/host.js";
import { IMPORT_LIMIT } from "../host/protocol.js";
import { enqueue, refresh, report } from "../host/queue.js";
import { Refusal } from "../host/refusal.js";
import { say, withdrawComplaints } from "../text/messages.js";
import { counted, figure, today } from "../text/words.js";
import { drawHistory } from "./past-games.js";

/** @import { Imported } from "../host/protocol.js" */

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

/** @param {Imported} imported */
function newsInWords({ added, continued, branched, known, puzzles }) {
  const parts = [
    added && `Added ${counted(added, "game")}.`,
    continued && `Brought ${counted(continued, "game")} up to date.`,
    branched && `Kept both copies of ${counted(branched, "game")}: see “tries” under Past games.`,
    puzzles && `Brought in ${counted(puzzles, "puzzle")}.`,
  ].filter(Boolean);
  const old = known ? ` ${counted(known, "game")} already here.` : "";
  return (parts.join(" ") || "Nothing new.") + old;
}

/** @param {Imported} imported */
const gamesTaken = ({ added, continued, branched, known }) => added + continued + branched + known;

/** @param {Imported} imported */
function progressInWords(imported) {
  const [taken, inAll] = [gamesTaken(imported), imported.games_checked];
  if (!taken) return "Checking every game…";
  // In tenths, so that a screen reader is not kept talking.
  return `Importing ${counted(inAll, "game")}: ${Math.floor((10 * taken) / inAll) * 10}%`;
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > IMPORT_LIMIT)
    return `Nothing was imported. The file is over ${IMPORT_LIMIT / 1e6} MB.`;
  // Read here, because a host could not tell a file that has gone from a failure of its own.
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return "Nothing was imported. The file could not be read: it may have been moved.";
  const patiently = { signal: null };
  let imported = await request("import", new Blob([content]), patiently);
  try {
    for (let step = 0; !imported.is_done; step++) {
      imported = await request("import/step", { id: imported.id, step }, patiently);
      const words = progressInWords(imported);
      if (progress.textContent !== words) progress.textContent = words;
    }
  } catch (error) {
    if (!(error instanceof Refusal) || gamesTaken(imported) === 0) throw error;
    const share = `${figure(gamesTaken(imported))} of ${counted(imported.games_checked, "game")}`;
    void enqueue(drawHistory);
    return `The import stopped after ${share}. ${newsInWords(imported)} ${error.message} Import the file again for the rest.`;
  }
  await enqueue(() => Promise.all([drawHistory(), refresh()]));
  return newsInWords(imported);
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
