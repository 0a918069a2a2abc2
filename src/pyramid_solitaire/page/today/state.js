/** The Today screen: which day it shows. A day is the player's local date. */

import { daysOfMonth } from "../text/times.js";

/**
 * @import { On } from "../store.js"
 * @import { DayAndMonth } from "../host/protocol.js"
 */

export const DIALOG = "today-dialog";

export const initial = {
  /** `day` is the one chosen, and is never later than `today`. */
  calendar: { today: "", day: "" },
  /** The last that the host has sent. */
  dayOnShow: /** @type {DayAndMonth | undefined} */ (undefined),
};

/** @type {(day: string, today: string) => { calendar: typeof initial.calendar }} */
const choosing = (day, today) => ({ calendar: { today, day: [day, today].sort()[0] } });

export const on = {
  /** @type {On<{ today: string, day?: string }>} */
  todayOpened: (_, { today, day = today }) => choosing(day, today),

  /** @type {On<{ day: string }>} */
  dayChosen: ({ calendar: { today } }, { day }) => (day > today ? undefined : choosing(day, today)),

  /** It goes to that month's last day, or to today. @type {On<{ by: 1 | -1 }>} */
  monthTurned: ({ calendar: { today, day } }, { by }) =>
    choosing(daysOfMonth(day, by).at(-1) ?? day, today),

  /** Midnight has passed, or the time zone has changed. @type {On<{ today: string }>} */
  dateChanged: ({ calendar: { today: before, day } }, { today }) =>
    choosing(day === before ? today : day, today),

  /** @type {On<{ found: DayAndMonth }>} */
  dayArrived: (_, { found }) => ({ dayOnShow: found }),
};
