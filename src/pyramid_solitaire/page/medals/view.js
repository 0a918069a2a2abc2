/** The shelf: each month that has points. Pressing one opens it, to make up its days. */

import { request } from "../host/host.js";
import { daysOfMonth, today } from "../text/times.js";
import { dayName, t, tn } from "../text/translate.js";
import { perform } from "../ui/actions.js";
import { button, byId, html } from "../ui/dom.js";
import { MEDAL_NAMES, medalOf } from "../ui/medal.js";
import { withNote } from "../ui/pieces.js";
import { beforeOpening } from "../ui/screens.js";

/** @typedef {keyof typeof MEDAL_NAMES} Medal */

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

/** @type {(medal: Medal, points: number) => HTMLElement} */
function prize(medal, points) {
  const picture = medalOf({ medal, first: today(), is_every_day_won: false });
  const price = tn("{count} point", "{count} points", points);
  return html("li", {}, picture, ...withNote(MEDAL_NAMES[medal], price));
}

async function fill() {
  const { months, needed } = await request("medals", {});
  byId("shelf").replaceChildren(
    ...months.filter(({ first }) => first <= today()).map(placeOnShelf),
  );
  const medals = /** @type {Medal[]} */ (Object.keys(MEDAL_NAMES));
  byId("medals-needed").replaceChildren(...medals.map((each, index) => prize(each, needed[index])));
}

export function setUp() {
  beforeOpening("medals-dialog", fill);
}
