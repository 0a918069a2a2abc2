/** The shelf: each month that has points. Pressing one opens it, to make up its days. */

import { request } from "../host/host.js";
import { daysOfMonth } from "../text/times.js";
import { dayName, t, tn } from "../text/translate.js";
import { perform } from "../ui/actions.js";
import { button, byId, html } from "../ui/dom.js";
import { MEDAL_NAMES, medalOf } from "../ui/medal.js";
import { beforeOpening } from "../ui/screens.js";

/** @param {import("../host/protocol.js").Month} month */
function placeOnShelf(month) {
  const { first, medal, points, days_won: days } = month;
  const place = button("", () => perform("today", { day: daysOfMonth(first).at(-1) }));
  const lines = [
    medal ? MEDAL_NAMES[medal] : tn("{count} point", "{count} points", points),
    month.is_every_day_won ? t("Every day won") : tn("{count} day won", "{count} days won", days),
  ];
  place.append(medalOf(month), html("b", {}, dayName(first, "monthOfYear")));
  for (const line of lines) place.append(" ", html("small", {}, line));
  return place;
}

async function fill() {
  const { months, needed } = await request("medals", {});
  const [bronze, silver, gold] = needed;
  byId("shelf").replaceChildren(...months.map(placeOnShelf));
  byId("medals-needed").textContent = t("Bronze takes {bronze}, silver {silver} and gold {gold}.", {
    bronze,
    silver,
    gold,
  });
}

export function setUp() {
  beforeOpening("medals-dialog", fill);
}
