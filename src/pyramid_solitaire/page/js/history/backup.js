/** Export and import, in the Statistics dialog. */

import { submit } from "../dialogs/dialogs.js";
import { byId, html } from "../dom.js";
import { request } from "../host/host.js";
import { IMPORT_LIMIT } from "../host/protocol.js";
import { refresh } from "../host/queue.js";
import { counted, isoDate } from "../text/words.js";
import { drawHistory } from "./past-games.js";

const KEEP_DOWNLOAD_MS = 60_000;

async function exportFile() {
  const href = URL.createObjectURL(await request("export", {}, { signal: null }));
  html("a", { href, download: `pyramid-${isoDate(new Date())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @param {File} file */
async function importFile(file) {
  const progress = byId("import-result");
  if (file.size > IMPORT_LIMIT) {
    progress.textContent = `Nothing was imported. The file is over ${IMPORT_LIMIT / 1e6} MB.`;
    return;
  }
  progress.textContent = "Checking every game…";
  try {
    const { added, updated, known } = await request("import", file, { signal: null });
    await Promise.all([drawHistory(), refresh()]);
    progress.textContent = [
      `Added ${counted(added, "game")}.`,
      updated ? ` Took ${counted(updated, "win")} made elsewhere.` : "",
      known ? ` ${counted(known, "game")} already here.` : "",
    ].join("");
  } catch (error) {
    progress.textContent = "";
    throw error;
  }
}

export function setUpBackup() {
  const picker = byId("import-file", HTMLInputElement);
  byId("export").addEventListener("click", () => submit(exportFile, { stayOpen: true }));
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) submit(() => importFile(file), { stayOpen: true });
  });
}
