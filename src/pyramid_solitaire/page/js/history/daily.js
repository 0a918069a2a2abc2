/** Today's deal, one press from the table. */

import { ask } from "../coach/ask.js";
import { openDialog } from "../dialogs/dialogs.js";
import { enqueue, write } from "../host/queue.js";
import { lastSaid, say } from "../text/messages.js";
import { counted, dayName, today } from "../text/words.js";

/** @import { View } from "../host/protocol.js" */

/** If it is on the table already, the calendar has the other days. */
export function playDaily() {
  enqueue(({ daily }) =>
    daily === today() ? openDialog("daily-dialog") : write("daily", { day: today() }),
  );
}

/** @param {number} days */
export const streakInWords = (days) =>
  days ? `Streak: ${counted(days, "day")}.` : "Win today’s to start a streak.";

/** @param {View} view */
export async function greetDaily({ daily }) {
  const greeting = `The deal of ${dayName(daily ?? "")}, the same for everyone.`;
  say(greeting);
  const days = await ask("daily/streak", { today: today() }, () => {});
  if (days !== undefined && lastSaid() === greeting) say(`${greeting} ${streakInWords(days)}`);
}
