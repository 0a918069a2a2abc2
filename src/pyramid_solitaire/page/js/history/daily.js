/** Today's deal, one press from the table. */

import { ask } from "../coach/ask.js";
import { openDialog } from "../dialogs/dialogs.js";
import { enqueue, write } from "../host/queue.js";
import { lastSaid, say } from "../text/messages.js";
import { counted, today } from "../text/words.js";

/** If it is on the table already, the calendar has the other days. */
export function playDaily() {
  enqueue(({ daily }) =>
    daily === today() ? openDialog("daily-dialog") : write("daily", { day: today() }),
  );
}

/** @param {number} days */
export const streakInWords = (days) =>
  days ? `Streak: ${counted(days, "day")}.` : "Win today’s to start a streak.";

/** Adds the streak to the greeting, unless the day is still to come. @param {string} day */
export async function greetDaily(day) {
  const greeting = lastSaid();
  const days = day <= today() ? await ask("daily/streak", { today: today() }, () => {}) : undefined;
  if (days !== undefined && lastSaid() === greeting) say(`${greeting} ${streakInWords(days)}`);
}
