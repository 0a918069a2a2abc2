/** Which deal this is, and of what kind. */

import { ask } from "../coach/ask.js";
import { byId } from "../dom.js";
import { KIND_TITLES } from "../host/protocol.js";
import { isReviewing } from "../host/state.js";
import { dayName } from "../text/words.js";

/** @import { View } from "../host/protocol.js" */

const KINDS = { ...KIND_TITLES, unwinnable: "Unwinnable", regrade: "Grading…" };

/** The last grade found after a change of rules. @type {{ key: string, kind: keyof typeof KINDS }} */
let regraded = { key: "", kind: "regrade" };

/** @param {View} view */
export async function drawFacts(view) {
  byId("deal-name").textContent = view.number ? `Deal ${view.number}` : "Custom deal";
  byId("timer").hidden = !view.settings.show_timer;
  byId("deal-rules").textContent = view.preset ?? "Own rules";
  byId("deal-rules").title = view.rules_title;

  const key = `${view.game_id} ${view.rules}`;
  const show = (/** @type {keyof typeof KINDS} */ kind) => {
    const isKnown = view.number && !(kind === "regrade" && isReviewing());
    const daily = view.daily && `Daily, ${dayName(view.daily)}`;
    byId("deal-kind").textContent = daily ?? (isKnown ? KINDS[kind] : "");
  };
  show(view.kind === "regrade" && regraded.key === key ? regraded.kind : view.kind);
  if (view.kind !== "regrade" || isReviewing() || regraded.key === key) return;
  const kind = await ask("grade", {}, () => {});
  if (!kind) return;
  regraded = { key, kind };
  show(kind);
}
