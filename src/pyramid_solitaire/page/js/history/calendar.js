/** The daily deal's calendar. A day is the player's local date. */

import { starsOf } from "../coach/challenges.js";
import { chosenGame } from "../dialogs/choose-deal.js";
import { onOpen, submit } from "../dialogs/dialogs.js";
import { button, byId, focusedIndex, html, setEnabled } from "../dom.js";
import { request } from "../host/host.js";
import { PRESETS } from "../host/protocol.js";
import { write } from "../host/queue.js";
import { currentView } from "../host/state.js";
import { counted, isoDate, today } from "../text/words.js";
import { streakInWords } from "./daily.js";

/** @import { Day } from "../host/protocol.js" */

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const preset = byId("daily-preset", HTMLSelectElement);
const days = byId("calendar-days");
let monthsBack = 0;

const CHALLENGE = "challenge";
const isChallenge = () => preset.value === CHALLENGE;

async function drawMonth() {
  const now = new Date();
  const first = new Date(now.getFullYear(), now.getMonth() - monthsBack);
  const month = isoDate(first).slice(0, 7);
  const results = await (isChallenge()
    ? request("challenge/calendar", { month })
    : request("calendar", { rules: preset.value, month }));
  const streak = await request("daily/streak", {
    revision: currentView().revision,
    today: today(),
  });
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  const cells = Array.from({ length }, (_, index) => {
    const date = new Date(first.getFullYear(), first.getMonth(), index + 1);
    return dayButton(date, results[isoDate(date)]);
  });
  cells[0].style.gridColumnStart = `${((first.getDay() + 6) % 7) + 1}`;
  // One stop for Tab; the arrow keys reach the rest.
  const entry = cells[monthsBack === 0 ? now.getDate() - 1 : 0];
  entry.tabIndex = 0;
  entry.autofocus = true;
  days.replaceChildren(...cells);
  byId("calendar-month").textContent = first.toLocaleDateString("en", {
    month: "long",
    year: "numeric",
  });
  byId("calendar-score").textContent = monthInWords(first, Object.values(results));
  byId("calendar-streak").textContent = isChallenge() ? "" : streakInWords(streak);
  byId("calendar-promise").textContent = isChallenge()
    ? "Every day’s challenge can be met."
    : "Every day’s deal can be won.";
  setEnabled(byId("next-month"), monthsBack > 0);
}

/**
 * @param {Date} first
 * @param {(Day | undefined)[]} results
 */
function monthInWords(first, results) {
  const month = first.toLocaleDateString("en", { month: "long" });
  const inAll = results.filter((day) => day?.has_any_win).length;
  const here = results.filter((day) => day?.is_won).length;
  const game = isChallenge() ? "as the challenge" : `in ${preset.selectedOptions[0].text}`;
  const share = here < inAll ? `, ${here || "none"} ${game}` : "";
  return `Won in ${month}: ${counted(inAll, "day")}${share}.`;
}

/**
 * @param {Date} date
 * @param {Day | undefined} outcome Undefined if nothing was begun that day.
 */
function dayButton(date, outcome) {
  const [day, stars] = [isoDate(date), outcome?.stars];
  const result = outcome?.is_won ? "won" : outcome?.is_begun ? "begun" : "";
  const isWonOtherwise = outcome?.has_any_win && !outcome.is_won;
  const facts = [
    date.toLocaleDateString("en-GB", { day: "numeric", month: "long" }),
    stars ? counted(stars, "star") : result,
    isWonOtherwise && "won in another game",
  ];
  const cell = button(`${date.getDate()}`, () => day <= today() && play(day), {
    "aria-label": facts.filter(Boolean).join(", "),
    "data-result": result,
    tabindex: -1,
  });
  if (result) cell.append(stars ? starsOf(stars) : html("i"));
  if (isWonOtherwise) cell.append(html("i", { class: "otherwise" }));
  if (day === today()) cell.ariaCurrent = "date";
  setEnabled(cell, day <= today());
  return cell;
}

/** @param {string} day */
function play(day) {
  submit(() =>
    isChallenge()
      ? write("challenge/daily", { day })
      : write("daily", { day, rules: preset.value }),
  );
}

/** @param {number} months */
function turnBack(months) {
  monthsBack = Math.max(0, monthsBack + months);
  submit(drawMonth, { stayOpen: true });
}

export function setUpCalendar() {
  preset.append(...Object.entries(PRESETS).map(([title, rules]) => new Option(title, rules)));
  preset.append(new Option("Challenge", CHALLENGE));
  onOpen("daily-dialog", (from) => {
    preset.value = from === "deal-dialog" ? chosenGame().value : currentView().rules;
    if (from === "challenge-dialog") preset.value = CHALLENGE;
    if (!preset.value) preset.selectedIndex = 0;
    monthsBack = 0;
    return drawMonth();
  });
  preset.addEventListener("change", () => turnBack(0));
  byId("previous-month").addEventListener("click", () => turnBack(1));
  byId("next-month").addEventListener("click", () => turnBack(-1));
  byId("play-today").addEventListener("click", () => play(today()));
  days.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...days.querySelectorAll("button")];
    cells[focusedIndex(cells) + step]?.focus();
  });
}
