/** The Solve screen while an answer is followed. */

import { byId, html, setEnabled } from "../dom.js";
import { request } from "../host/host.js";
import { UNKNOWN } from "../host/protocol.js";
import { Refusal } from "../host/refusal.js";
import { withSpokenCards } from "../text/messages.js";
import { asText, entry, isBegun, put, rulesNow } from "./entry.js";
import { inRows, placeName, showToken } from "./tiles.js";

/** @import { Picture, Solved, Spot, Takes } from "../host/protocol.js" */

/** @type {Solved | undefined} */
let solved;
/** How many of its steps have been made. */
let made = 0;
/** The first step that had to be taken back to get this answer, or else 0. */
let misfit = 0;

export const isAsking = () => entry.isFollowing && typeof solved?.asks_for === "number";

export async function fetchAnswer() {
  const aim = /** @type {Takes["solve/answer"]["aim"]} */ (entry.aim || null);
  const posed = { text: asText(), rules: rulesNow(), aim, must_win: entry.mustWin };
  try {
    const moves = entry.followed.join(" ");
    [solved, made] = [await request("solve/answer", { ...posed, moves }, { signal: null }), 0];
    [entry.isFollowing, misfit] = [true, 0];
  } catch (error) {
    entry.isFollowing = false;
    // A card that has been put right may undo the steps that used it.
    if (!(error instanceof Refusal && error.code === "illegal" && entry.followed.pop()))
      throw error;
    await fetchAnswer();
    misfit = entry.followed.length + 1;
  }
}

/** From the steps made so far, unless they have won the game. */
export async function resume() {
  await fetchAnswer();
  if (!(solved?.is_won && entry.followed.length)) return;
  entry.followed = [];
  await fetchAnswer();
}

export async function stepOn() {
  const step = solved?.steps[made];
  if (!step) return;
  entry.followed.push(step.moves);
  if (++made === solved?.steps.length && solved.goes_on) await fetchAnswer();
}

/** Naming a card is taken back like a step, since a key is easily missed. */
export async function stepBack() {
  const named = entry.named.at(-1);
  if (named && named.step >= entry.followed.length) {
    put({ part: "stock", index: named.index }, UNKNOWN);
    entry.named.pop();
    return fetchAnswer();
  }
  if (!entry.followed.pop()) return;
  if (made) made--;
  else await fetchAnswer();
}

/** @param {string} rank */
export async function nameCard(rank) {
  if (typeof solved?.asks_for !== "number") return;
  const place = { part: "stock", index: solved.asks_for };
  const before = entry.parts.stock[place.index];
  put(place, rank);
  try {
    await fetchAnswer();
    entry.named.push({ index: place.index, step: entry.followed.length });
  } catch (error) {
    put(place, before);
    entry.isFollowing = true;
    throw error;
  }
}

export async function takeAlternative() {
  if (!solved?.alternative) return;
  [entry.aim, entry.mustWin] = [solved.alternative.aim ?? "", solved.alternative.must_win];
  if (!isBegun()) entry.rules = solved.alternative.rules;
  await fetchAnswer();
}

export function drawAnswer() {
  if (!solved) return;
  const { steps, alternative, goes_on: goesOn } = solved;
  const step = steps[made];
  const first = entry.followed.length - made + 1;
  const count = goesOn
    ? "The best move on what is known"
    : `Step ${first + made} of ${first + steps.length - 1}`;
  const end = made ? "That is all" : "";
  drawPicture(step?.before ?? solved.end);
  // After a reload, or a step back past its start, the answer is for the rest of the game.
  const from = first > 1 && steps.length && !goesOn ? `From step ${first}: ` : "";
  const undone =
    misfit && !made ? `The steps from ${misfit} on no longer fit, and are taken back. ` : "";
  byId("solve-prompt").textContent = (undone || from) + solved.summary;
  byId("instruction").hidden = !step && !made;
  byId("instruction-count").textContent = step ? count : "";
  byId("instruction-title").replaceChildren(...withSpokenCards(step?.title ?? end));
  byId("instruction-detail").replaceChildren(...withSpokenCards(step?.detail ?? ""));
  const canGoBack = entry.followed.length + entry.named.length > 0;
  setEnabled(byId("solve-back"), canGoBack);
  setEnabled(byId("solve-next"), step !== undefined);
  byId("solve-steps").hidden = !step && !canGoBack;
  byId("solve-alternative").hidden = !alternative;
  byId("solve-alternative").textContent = alternative?.label ?? "";
  byId("list-steps").hidden = steps.length < 2;

  const list = byId("step-list", HTMLOListElement);
  list.start = first;
  list.replaceChildren(
    ...steps.map(({ title, detail }, index) => {
      const words = [
        html("b", {}, ...withSpokenCards(title)),
        html("small", {}, ...withSpokenCards(detail)),
      ];
      return html("li", { "aria-current": `${index === made}` }, ...words);
    }),
  );
}

/** @param {Picture} picture */
function drawPicture({ pyramid, piles }) {
  /** @type {(spot: Spot, where: string) => HTMLElement} */
  const tileOf = ({ card, is_lit: isLit }, where) =>
    showToken(html("span", { role: "img", "aria-current": `${isLit}` }), card, where);
  const heaps = piles.map(({ title, count, cards }) => {
    const tiles = cards.map((spot) => tileOf(spot, title));
    // A count after a pile's own number would be misread.
    const label = /\d$/.test(title) ? title : `${title}: ${count}`;
    const caption = title.startsWith("Pile") ? [] : [html("small", {}, label)];
    return html("div", {}, html("div", {}, ...tiles), ...caption);
  });
  byId("picture").dataset.piles = piles.length > 4 ? "many" : piles.length > 2 ? "some" : "two";
  byId("picture").replaceChildren(
    ...inRows(pyramid.map((spot, index) => tileOf(spot, placeName(index)))),
    html("div", { class: "heaps" }, ...heaps),
  );
}
