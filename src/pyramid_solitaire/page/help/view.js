/** Help's pictures, and its account of the rules in force. */

import { watch } from "../store.js";
import { cardValue } from "../text/cards.js";
import { variantOf } from "../text/rules.js";
import { figure, words } from "../text/translate.js";
import { cardFace } from "../ui/card-face.js";
import { all, byId, html } from "../ui/dom.js";
import { openDialog } from "../ui/screens.js";
import { defineKeys } from "../ui/shortcuts.js";

const DIALOG = "help-dialog";
const REMOVALS = ["As+Qh", "2d+Jc", "3s+Th", "4d+9c", "5s+8h", "6d+7c", "Ks"];

/** @param {string} removal */
function picture(removal) {
  const cards = removal.split("+");
  const caption = cards.map((card) => figure(cardValue(card))).join(" + ");
  return html("li", {}, ...cards.map(cardFace), html("b", {}, caption));
}

/** @param {import("../store.js").State} state */
function draw({ view, dialog }) {
  if (dialog !== DIALOG) return;
  byId("six-pairs").replaceChildren(...REMOVALS.map(picture));
  if (!view) return;
  const [{ draw: hasStock, piles_in_words: piles }, { help }] = [variantOf(view.rules), view];
  byId("help-piles").textContent = words(piles);
  for (const term of all("[data-needs-stock]")) term.hidden = !hasStock;
  byId("help-rules-title").textContent = words(help.title);
  byId("help-rules").replaceChildren(...help.rules.map((rule) => html("li", {}, words(rule))));
  byId("tips-title").hidden = byId("help-tips").hidden = !help.tips_for;
  byId("tips-title").textContent = words(help.tips_title);
  for (const tip of all("#help-tips [data-for]"))
    tip.hidden = !tip.dataset.for?.split(" ").includes(help.tips_for ?? "");
}

export function setUp() {
  watch(({ dialog, view }) => [dialog, view], draw);
  defineKeys("table", { "?": () => openDialog(DIALOG) });
  defineKeys("review", { "?": () => openDialog(DIALOG) });
}
