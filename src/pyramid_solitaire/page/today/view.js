/** Draws the Today screen, and opens its deals. */

import { request } from "../host/host.js";
import { write } from "../host/queue.js";
import { dispatch, state, watch } from "../store.js";
import { today } from "../text/times.js";
import { dayName, dotted, t, tn } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { button, byId, onClick, targetOf } from "../ui/dom.js";
import { towardsMedal } from "../ui/medal.js";
import { starsOf, withNote } from "../ui/pieces.js";
import { beforeOpening, openDialog, submit } from "../ui/screens.js";
import { drawMonth, hearArrow } from "./month.js";
import { DIALOG } from "./state.js";

/** @import { DealOfDay } from "../host/protocol.js" */

// No event tells of midnight, or of a new time zone.
const LOOK_AT_DATE_MS = 1000;

async function fetchDay() {
  dispatch("dayArrived", { found: await request("today", state.calendar) });
}

const fetchAgain = () => submit(fetchDay, { stayOpen: true });

/** @param {DealOfDay} deal */
const isDone = ({ is_won: isWon, stars }) => isWon || Boolean(stars);

/** @param {DealOfDay} deal */
function standingOf({ is_won: isWon, stars, game_id: id, points }) {
  if (stars) return starsOf(stars);
  if (isWon) return t("verdict|Won");
  if (id !== null) return t("Begun");
  return tn("{count} point", "{count} points", points);
}

/** @type {(deal: DealOfDay, isNext: boolean) => HTMLElement} */
function dealTile(deal, isNext) {
  const { label, note, does, body } = deal.offer;
  const tile = button("", () => submit(() => write(/** @type {any} */ (does), body)));
  tile.append(...withNote(dotted([label, note]), standingOf(deal)));
  tile.classList.toggle("primary", isNext);
  tile.classList.toggle("done", isDone(deal));
  tile.autofocus = isNext;
  return tile;
}

/** @param {import("../store.js").State} now */
function draw({ dayOnShow: found, calendar }) {
  if (!found) return;
  const { day, deals, streak } = found;
  const next = deals.find((each) => each.as_next && !isDone(each));
  byId("today-title").textContent = day === calendar.today ? t("Today") : dayName(day, "longDay");
  byId("day-game").textContent = dotted([
    found.game,
    day === calendar.today && dayName(day, "day"),
  ]);
  byId("day-streak").textContent = streak
    ? tn("Streak: {count} day", "Streak: {count} days", streak)
    : "";
  const tiles = deals.map((each) => dealTile(each, each === next));
  byId("day-deals").replaceChildren(...tiles.filter((_, index) => deals[index].as_next));
  byId("other-deals").replaceChildren(...tiles.filter((_, index) => !deals[index].as_next));
  byId("month-medal").replaceChildren(...towardsMedal(found.month));
  byId("back-to-today").hidden = day === calendar.today;
  drawMonth(found, calendar.today);
}

/** @param {string} day */
function choose(day) {
  dispatch("dayChosen", { day });
  const show = async () => {
    await fetchDay();
    byId("day").scrollIntoView({ block: "nearest" });
  };
  submit(show, { stayOpen: true });
}

/** @param {1 | -1} by */
function turn(by) {
  dispatch("monthTurned", { by });
  fetchAgain();
}

function lookAtDate() {
  if (state.dialog !== DIALOG || today() === state.calendar.today) return;
  dispatch("dateChanged", { today: today() });
  fetchAgain();
}

/** @param {{ day?: string }} [chosen] */
function open({ day } = {}) {
  dispatch("todayOpened", { today: today(), day });
  openDialog(DIALOG);
}

export function setUp() {
  watch(({ dayOnShow }) => [dayOnShow], draw);
  // Another window may have won one of them.
  watch(
    ({ view }) => [view?.revision],
    ({ dialog }) => dialog === DIALOG && fetchAgain(),
  );
  beforeOpening(DIALOG, fetchDay);
  defineActions({ today: open });
  onClick("previous-month", () => turn(-1));
  onClick("next-month", () => turn(1));
  onClick("back-to-today", () => choose(state.calendar.today));
  byId("calendar-days").addEventListener("keydown", hearArrow);
  byId("calendar-days").addEventListener("click", (event) => {
    const day = targetOf(event, "button:not([aria-disabled=true])")?.getAttribute("value");
    if (day) choose(day);
  });
  setInterval(lookAtDate, LOOK_AT_DATE_MS);
}
