/** Draws the month: a mark on each day that is won, and the stars of its challenge. */

import { daysOfMonth } from "../text/times.js";
import { dayName, figure, firstWeekday, listed, t } from "../text/translate.js";
import { all, byId, focusedIndex, html, setEnabled } from "../ui/dom.js";
import { starsInWords, starsOf } from "../ui/pieces.js";

/** @import { Day, DayAndMonth } from "../host/protocol.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const RESULTS = { won: t("won"), begun: t("begun"), "": "" };

/** @type {(found: DayAndMonth, today: string) => void} */
export function drawMonth({ day: chosen, month }, today) {
  const [days, hadFocus] = [daysOfMonth(chosen), byId("calendar-days").matches(":focus-within")];
  const cells = days.map((day) => dayButton(day, month.days[day], today));
  const intoWeek = (new Date(days[0]).getUTCDay() + 7 - firstWeekday()) % 7;
  cells[0].style.gridColumnStart = `${intoWeek + 1}`;
  // One stop for Tab; the arrow keys reach the rest.
  const entry = Object.assign(cells[days.indexOf(chosen)], { tabIndex: 0, ariaPressed: "true" });
  const week = days.slice(7 - intoWeek, 14 - intoWeek);
  byId("weekdays").replaceChildren(
    ...week.map((day) => html("small", {}, dayName(day, "weekday"))),
  );
  byId("calendar-days").replaceChildren(...cells);
  byId("calendar-month").textContent = dayName(chosen, "monthOfYear");
  setEnabled(byId("next-month"), !days.includes(today));
  if (hadFocus) entry.focus({ preventScroll: true });
}

/** @type {(day: string, outcome: Day | undefined, today: string) => HTMLElement} */
function dayButton(day, outcome, today) {
  const stars = outcome?.stars ?? 0;
  const result = outcome?.is_won ? "won" : outcome && !stars ? "begun" : "";
  const label = listed([
    dayName(day, "longDay"),
    RESULTS[result],
    stars > 0 && starsInWords(stars),
  ]);
  const look = { type: "button", value: day, "aria-label": label, "data-result": result };
  const cell = html("button", { ...look, tabindex: -1 }, figure(Number(day.slice(-2))));
  if (result) cell.append(html("i"));
  if (stars) cell.append(starsOf(stars));
  if (day === today) cell.ariaCurrent = "date";
  setEnabled(cell, day <= today);
  return cell;
}

/** @param {KeyboardEvent} event */
export function hearArrow(event) {
  const [step, cells] = [ARROWS[event.key], all("#calendar-days button")];
  if (!step) return;
  event.preventDefault();
  cells[focusedIndex(cells) + step]?.focus();
}
