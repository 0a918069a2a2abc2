/** Draws the Solve screen while an answer is followed. */

import { placeName } from "../text/cards.js";
import { t, words } from "../text/translate.js";
import { byId, html, setEnabled } from "../ui/dom.js";
import { withSpokenCards } from "../ui/pieces.js";
import { stepsThatStand } from "./following.js";
import { isBoardOver, isCounting, isMet, tallyInWords } from "./tally.js";
import { inRows, showToken } from "./tiles.js";

/** @import { Message, Picture, Spot } from "../host/protocol.js" */

const STEPS_AHEAD = 2;

/** @param {Message | string | undefined} text */
const marked = (text) => withSpokenCards(words(text));

/**
 * @param {import("./state.js").Solve} solve
 * @returns What to bring into view.
 */
export function drawAnswer(solve) {
  const { solved, made, entry } = solve;
  byId("solve-dialog").classList.toggle("unanswered", !solved);
  if (!solved) return [];
  const { steps, alternative } = solved;
  const [step, first] = [steps[made], solved.starts_after + 1];
  const count = solved.goes_on
    ? t("The best move on what is known")
    : t("Step {step} of {last}", { step: first + made, last: first + steps.length - 1 });
  drawPicture(step?.before ?? solved.end);
  drawStep(solve, count);
  const canGoBack = stepsThatStand(solve).length + entry.named.length > 0;
  setEnabled(byId("solve-back"), canGoBack);
  setEnabled(byId("solve-next"), step !== undefined);
  byId("solve-steps").hidden = !step && !canGoBack;
  // It was worked out for the first step, and may not hold after that.
  byId("solve-alternative").hidden = !alternative || made > 0;
  byId("solve-alternative").textContent = words(alternative?.label);
  byId("list-steps").hidden = steps.length < 2 || isBoardOver(solve);

  const items = steps.map(({ title, detail }, index) =>
    html(
      "li",
      { "aria-current": `${index === made}` },
      html("b", {}, ...marked(title)),
      html("small", {}, ...marked(detail)),
    ),
  );
  byId("step-list", HTMLOListElement).start = first;
  byId("step-list").replaceChildren(...items);
  return [items[made]];
}

/** @type {(solve: import("./state.js").Solve, count: string) => void} */
function drawStep(solve, count) {
  const [step, ...later] = solve.solved?.steps.slice(solve.made) ?? [];
  const [tally, isOver] = [tallyInWords(solve), isBoardOver(solve)];
  const ending = endingOf(solve);
  byId("solve-step").hidden = !step && !ending && !tally;
  byId("instruction-count").textContent = step ? count : "";
  byId("solve-tally").textContent = tally;
  byId("instruction-title").replaceChildren(...marked(step?.title ?? ending));
  byId("instruction-detail").replaceChildren(...marked(step?.detail));
  const ahead = later.slice(0, STEPS_AHEAD).map(({ title }) => html("li", {}, ...marked(title)));
  byId("steps-ahead").replaceChildren(...ahead);
  byId("next-board").hidden = !isOver;
  byId("next-board").textContent = isMet(solve) ? t("Start over") : t("Next board");
}

/** @param {import("./state.js").Solve} solve */
function endingOf(solve) {
  if (isMet(solve)) return t("Challenge met");
  if (!solve.made) return "";
  return isCounting(solve.entry) ? t("This board is done") : t("That is all");
}

/** @type {(spot: Spot, where: string) => HTMLElement} */
const tileOf = ({ card, is_lit: isLit }, where) =>
  showToken(html("span", { role: "img", "aria-current": `${isLit}` }), card, where);

/** @param {Picture} picture */
function drawPicture({ pyramid, piles }) {
  const heaps = piles.map(({ title, caption, cards }) => {
    const tiles = cards.map((spot) => tileOf(spot, words(title)));
    return html(
      "div",
      {},
      html("div", {}, ...tiles),
      caption ? html("small", {}, words(caption)) : "",
    );
  });
  byId("picture").dataset.piles = piles.length > 4 ? "many" : piles.length > 2 ? "some" : "two";
  byId("picture").replaceChildren(
    ...inRows(pyramid.map((spot, index) => tileOf(spot, placeName(index)))),
    html("div", { class: "heaps" }, ...heaps),
  );
}
