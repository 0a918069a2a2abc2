/** Help's pictures, and its account of the rules in force. */

import { byId, html } from "../dom.js";
import { PRESETS } from "../host/protocol.js";
import { cardFace } from "../table/card-face.js";
import { termsOf, variantOf } from "../text/rules.js";
import { cardValue, rankName } from "../text/words.js";

const REMOVALS = ["As+Qh", "2d+Jc", "3s+Th", "4d+9c", "5s+8h", "6d+7c", "Ks"];

export function illustrateHelp() {
  for (const removal of REMOVALS) {
    const cards = removal.split("+");
    const caption = cards.map((card) => rankName(cardValue(card))).join(" + ");
    byId("six-pairs").append(html("li", {}, ...cards.map(cardFace), html("b", {}, caption)));
  }
}

/** @param {import("../host/protocol.js").View} view */
export function describeRules({ rules, rules_title: title, brief, wording }) {
  const { redeals, goal, switches } = termsOf(rules);
  const { draw, piles_in_words: piles, has_options: isPyramid } = variantOf(rules);
  const parts = [brief ? "challenge" : goal, ...(draw ? [redeals] : []), ...switches];
  byId("help-challenge").textContent = brief ?? "";
  byId("help-piles").textContent = piles;
  for (const term of document.querySelectorAll("[data-needs-stock]"))
    term.toggleAttribute("hidden", !draw);
  // The tips were measured on Pyramid itself, played for a win.
  byId("tips-title").hidden = byId("help-tips").hidden = !isPyramid || brief !== null;
  byId("help-rules-title").textContent = `This ${wording.noun}: ${title}`;
  for (const rule of byId("help-rules").querySelectorAll("li")) {
    rule.hidden = !parts.includes(rule.dataset.rule ?? "");
  }
  // Good play differs by preset. Other rules get the tips of the nearest.
  const nearest = goal === "pyramid" ? "Relaxed" : redeals === "0" ? "Classic" : "Three passes";
  byId("tips-title").textContent = `Five tips for ${nearest}`;
  for (const tip of byId("help-tips").querySelectorAll("li")) {
    tip.hidden = tip.dataset.for?.includes(PRESETS[nearest]) === false;
  }
}
