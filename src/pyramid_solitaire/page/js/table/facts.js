/** The headline, the goal and the figures: which game this is, and how it stands. */

import { ask } from "../coach/ask.js";
import { byId } from "../dom.js";
import { KIND_TITLES } from "../host/protocol.js";
import { enqueue } from "../host/queue.js";
import { isReviewing, keyOf } from "../host/state.js";
import { say, withdrawOffer } from "../text/messages.js";
import { termsOf } from "../text/rules.js";

/** @import { Gives, View } from "../host/protocol.js" */

const GRADES = { ...KIND_TITLES, unwinnable: "Unwinnable" };

/** The last grade that had to be asked for. @type {{ key: string, grade?: Gives["grade"] }} */
let found = { key: "" };

/** @param {View} view */
function gradeOf(view) {
  if (view.kind !== "any" && view.kind !== "regrade") return view.kind;
  return found.key === keyOf(view) ? found.grade : undefined;
}

/** @param {View} view */
export const canShowGrade = (view) => view.can.grade && !gradeOf(view);

/** @param {View} view */
function drawHeadline(view) {
  const grade = gradeOf(view);
  byId("headline").textContent = grade ? `${view.headline} · ${GRADES[grade]}` : view.headline;
  byId("headline").title = view.rules_title;
}

/**
 * @param {View} view
 * @param {() => void} [failed]
 */
async function findGrade(view, failed) {
  const grade = await ask("grade", {}, failed);
  if (!grade) return undefined;
  found = { key: keyOf(view), grade };
  drawHeadline(view);
  return grade;
}

export function showGrade() {
  enqueue((view) => {
    void findGrade(view).then((grade) => {
      if (!grade) return;
      withdrawOffer("Show grade");
      // Only a deal that was picked by its grade has been tested for fairness.
      const canWin = "It can be won, though that may take luck.";
      const cannot = "No line of play wins this deal under these rules.";
      say(`${GRADES[grade]}. ${grade === "unwinnable" ? cannot : canWin}`);
    });
  });
}

/** @param {View} view */
export function drawFacts(view) {
  const { redeals } = termsOf(view.rules);
  drawHeadline(view);
  byId("aim").textContent = view.aim;
  for (const label of document.querySelectorAll(".deal-name")) label.textContent = view.deal_name;
  byId("score-figure").hidden = !view.settings.show_score;
  byId("timer").hidden = !view.settings.show_timer;
  byId("redeals-figure").hidden = redeals === "0" || redeals === "unlimited";
  if (view.kind === "regrade" && !gradeOf(view) && !isReviewing()) void findGrade(view, () => {});
}
