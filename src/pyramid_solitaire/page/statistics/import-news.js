/** What is said of an import, while it goes on and when it ends. */

import { percent, sentences, t, tn } from "../text/translate.js";

/** @import { Imported } from "../host/protocol.js" */

export const CHECKING = t("Checking every game…");

/** @param {Imported} imported */
export const gamesTaken = ({ added, continued, branched, known }) =>
  added + continued + branched + known;

/** @param {Imported} imported */
export function newsInWords({ added, continued, branched, known, puzzles }) {
  const news = sentences(
    added > 0 && tn("Added {count} game.", "Added {count} games.", added),
    continued > 0 &&
      tn("Brought {count} game up to date.", "Brought {count} games up to date.", continued),
    branched > 0 &&
      tn(
        "Kept both copies of {count} game: see “tries” under Past games.",
        "Kept both copies of {count} games: see “tries” under Past games.",
        branched,
      ),
    puzzles > 0 && tn("Brought in {count} puzzle.", "Brought in {count} puzzles.", puzzles),
  );
  return sentences(
    news || t("Nothing new."),
    known > 0 && tn("{count} game already here.", "{count} games already here.", known),
  );
}

/** @param {Imported} imported */
export function progressInWords(imported) {
  const [taken, inAll] = [gamesTaken(imported), imported.games_checked];
  if (!taken) return CHECKING;
  // In tenths, so that a screen reader is not kept talking.
  const share = percent(Math.floor((10 * taken) / inAll) / 10);
  return tn("Importing {count} game: {share}", "Importing {count} games: {share}", inAll, {
    share,
  });
}

/** @type {(imported: Imported, reason: string) => string} */
export const stopInWords = (imported, reason) =>
  sentences(
    tn(
      "The import stopped after {taken} of {count} game.",
      "The import stopped after {taken} of {count} games.",
      imported.games_checked,
      { taken: gamesTaken(imported) },
    ),
    newsInWords(imported),
    reason,
    t("Import the file again for the rest."),
  );
