/** The Runs dialog: those to go on with, a new one, and the best. */

import { request } from "../host/host.js";
import { enqueue, write } from "../host/queue.js";
import { state } from "../store.js";
import { isoDate } from "../text/times.js";
import { dayName, dotted, t, tn } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { button, byId, html } from "../ui/dom.js";
import { withNote } from "../ui/pieces.js";
import { beforeOpening, submit } from "../ui/screens.js";

/** @import { ListedRun } from "../host/protocol.js" */

/** @param {ListedRun} run */
const pointsOf = ({ score }) => tn("{count} point", "{count} points", score);

/** @param {ListedRun} run */
const boardsOf = ({ cleared }) => tn("{count} board", "{count} boards", cleared);

/** @type {(title: string, note: string, begin: () => unknown) => HTMLElement} */
function tile(title, note, begin) {
  const made = button("", () => submit(begin));
  made.append(...withNote(title, note));
  return made;
}

/** @param {ListedRun} run */
function resumeTile(run) {
  const lives = tn("{count} life left", "{count} lives left", run.lives);
  const note = dotted([pointsOf(run), boardsOf(run), lives, run.helped && t("with help")]);
  return tile(t("Resume"), note, () => write("run/go-on", { place: run.place }));
}

/** @type {(title: string, runs: ListedRun[]) => HTMLElement[]} */
function ranking(title, runs) {
  const rows = runs.map((run) => {
    const about = dotted([boardsOf(run), dayName(isoDate(new Date(run.played_at)), "date")]);
    return html("li", {}, ...withNote(pointsOf(run), about));
  });
  return rows.length ? [html("h3", {}, title), html("ol", {}, ...rows)] : [];
}

async function fill() {
  const runs = await request("runs", {});
  const tiles = [
    ...runs.unfinished.map(resumeTile),
    tile(t("New run"), "", () => write("run/new", {})),
  ];
  tiles[0].classList.add("primary");
  byId("run-choices").replaceChildren(...tiles);
  byId("best-runs").replaceChildren(
    ...ranking(t("Best runs"), runs.best_clean),
    ...ranking(t("Best with help"), runs.best_helped),
  );
}

/** A second press that waited for the first must not give up the next board too. */
function giveUp() {
  const board = state.view?.game_id;
  enqueue((view) => view.game_id === board && view.can.give_up && write("run/give-up", {}));
}

export function setUp() {
  beforeOpening("runs-dialog", fill);
  defineActions({ "run/give-up": giveUp });
}
