/** Draws the calendar, and opens its days' deals. */

import { request } from "../host/host.js";
import { PRESETS } from "../host/protocol.js";
import { enqueue, write } from "../host/queue.js";
import { currentView } from "../host/views.js";
import { dispatch, state, watch } from "../store.js";
import { isoDate, today } from "../text/times.js";
import { dateName, figure, listed, t, words } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import {
  all,
  button,
  byId,
  focusedIndex,
  html,
  onClick,
  setChoices,
  setEnabled,
} from "../ui/dom.js";
import { starsInWords, starsOf } from "../ui/pieces.js";
import { beforeOpening, openDialog, submit } from "../ui/screens.js";
import { CHALLENGE, streakInWords, winsInWords } from "./state.js";

/** @import { Day } from "../host/protocol.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const RESULTS = { won: t("won"), begun: t("begun"), "": "" };

const preset = byId("daily-preset", HTMLSelectElement);

async function fetchMonth() {
  const [{ game, monthsBack }, now] = [state.calendar, new Date()];
  const first = new Date(now.getFullYear(), now.getMonth() - monthsBack);
  const month = isoDate(first).slice(0, 7);
  const days = await (game === CHALLENGE
    ? request("challenge/calendar", { month })
    : request("calendar", { rules: game, month }));
  const streak = await request("daily/streak", {
    revision: currentView().revision,
    today: today(),
  });
  dispatch("monthArrived", { month: { first, game, days, streak } });
}

/** @param {import("../store.js").State} state */
function draw({ month, calendar }) {
  if (!month) return;
  const { first, days, game } = month;
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const dates = Array.from(
    { length },
    (_, day) => new Date(first.getFullYear(), first.getMonth(), day + 1),
  );
  const cells = dates.map((date) => dayButton(date, days[isoDate(date)]));
  const sinceMonday = (first.getDay() + 6) % 7;
  cells[0].style.gridColumnStart = `${sinceMonday + 1}`;
  // One stop for Tab; the arrow keys reach the rest.
  const entry = cells[Math.max(dates.map(isoDate).indexOf(today()), 0)];
  Object.assign(entry, { tabIndex: 0, autofocus: true });
  const week = dates.slice(7 - sinceMonday, 14 - sinceMonday);
  byId("weekdays").replaceChildren(
    ...week.map((date) => html("small", {}, dateName(date, "weekday"))),
  );
  byId("calendar-days").replaceChildren(...cells);
  byId("calendar-month").textContent = dateName(first, "monthOfYear");
  byId("calendar-score").textContent = winsInWords(month);
  byId("calendar-streak").textContent = streakInWords(month);
  byId("calendar-promise").textContent =
    game === CHALLENGE ? t("Every day’s challenge can be met.") : t("Every day’s deal can be won.");
  preset.value = calendar.game;
  setEnabled(byId("next-month"), calendar.monthsBack > 0);
}

/**
 * @param {Date} date
 * @param {Day | undefined} outcome Undefined if nothing was begun that day.
 */
function dayButton(date, outcome) {
  const [day, stars] = [isoDate(date), outcome?.stars];
  const result = outcome?.is_won ? "won" : outcome?.is_begun ? "begun" : "";
  const isWonOtherwise = outcome?.has_any_win && !outcome.is_won;
  const label = listed([
    dateName(date, "longDay"),
    stars ? starsInWords(stars) : RESULTS[result],
    isWonOtherwise && t("won in another game"),
  ]);
  const look = { "aria-label": label, "data-result": result, tabindex: -1 };
  const cell = button(figure(date.getDate()), () => day <= today() && play(day), look);
  if (result) cell.append(stars ? starsOf(stars) : html("i"));
  if (isWonOtherwise) cell.append(html("i", { class: "otherwise" }));
  if (day === today()) cell.ariaCurrent = "date";
  setEnabled(cell, day <= today());
  return cell;
}

/** @param {string} day */
function play(day) {
  const { game } = state.calendar;
  submit(() =>
    game === CHALLENGE ? write("challenge/daily", { day }) : write("daily", { day, rules: game }),
  );
}

/** If it is on the table already, the calendar has the other days. */
function playToday() {
  enqueue(({ daily }) =>
    daily === today() ? openDialog("daily-dialog") : write("daily", { day: today() }),
  );
}

/** @param {{ game?: string, back?: number }} turned */
function turn(turned) {
  dispatch("calendarTurned", turned);
  submit(fetchMonth, { stayOpen: true });
}

/** @param {KeyboardEvent} event */
function hearArrow(event) {
  const [step, cells] = [ARROWS[event.key], all("#calendar-days button")];
  if (!step) return;
  event.preventDefault();
  cells[focusedIndex(cells) + step]?.focus();
}

export function setUp() {
  const games = Object.values(PRESETS).map(({ rules, title }) => [rules, words(title)]);
  setChoices(preset, [...games, [CHALLENGE, t("Challenge")]]);
  watch(({ month }) => [month], draw);
  beforeOpening("daily-dialog", (from) => {
    const rules = from === "play-dialog" ? currentView().settings.rules : currentView().rules;
    dispatch("calendarOpened", { game: from === "challenge-dialog" ? CHALLENGE : rules });
    return fetchMonth();
  });
  preset.addEventListener("change", () => turn({ game: preset.value }));
  onClick("previous-month", () => turn({ back: 1 }));
  onClick("next-month", () => turn({ back: -1 }));
  onClick("play-today", () => play(today()));
  byId("calendar-days").addEventListener("keydown", hearArrow);
  defineActions({ daily: playToday });
}
