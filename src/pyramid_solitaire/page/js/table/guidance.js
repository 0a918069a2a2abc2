/** What the table says and offers about each new view. */

import { greetDaily } from "../history/daily.js";
import { offer, say, withdrawOffers } from "../text/messages.js";
import { cardsOf } from "../text/words.js";
import { markHint } from "./board.js";
import { canShowGrade } from "./facts.js";
import { messageOf } from "./gestures.js";
import { accept } from "./panel.js";

/** @import { Offer, View } from "../host/protocol.js" */

/** @param {View} view */
export function guide(view) {
  say(messageOf(view));
  withdrawOffers();
  markHint(cardsOf(view.move_to_show ?? "draw"), view.move_to_show === "draw");
  if (view.board.made === 0 && view.daily) void greetDaily(view.daily);
  // The page remembers a grade that it has asked for.
  showOffers(view.offers.filter(({ does }) => does !== "grade" || canShowGrade(view)));
}

/** @param {Offer[]} offers */
export function showOffers(offers) {
  for (const each of offers) offer(each.label, () => accept(each), { primary: each.is_primary });
}
