/** The Solve screen while an answer is followed. */

import { byId, html, setEnabled } from "../dom.js";
import { UNKNOWN } from "../host/protocol.js";
import { Refusal } from "../host/refusal.js";
import { withSpokenCards } from "../text/messages.js";
import { entry, outline, partsToSend, put, rulesNow, takeRules } from "./entry.js";
import { ask } from "./questions.js";
import { inRows, placeName, showToken } from "./tiles.js";

/** @import { Picture, Solved, Spot, Takes } from "../host/protocol.js" */

/** @type {Solved | undefined} */
let solved;
/** How many of its steps have been made. */
let made = 0;

export const isAsking = () => entry.isFollowing && typeof solved?.asks_for === "number";

/** An answer from before the screen was left may be for an earlier step. */
export function forgetAnswer() {
  solved = undefined;
}

/** Steps that no longer fit are kept until the player moves on, in case the correction was a slip. */
const stepsThatStand = () => entry.followed.slice(0, (solved?.starts_after ?? 0) + made);

const isLaidOutAnew = () => entry.followedFrom !== "" && entry.followedFrom !== outline();

export async function fetchAnswer() {
  const aim = /** @type {Takes["solve/answer"]["aim"]} */ (entry.aim || null);
  const posed = { parts: partsToSend(), rules: rulesNow(), aim, must_win: entry.mustWin };
  const followed = isLaidOutAnew() ? [] : entry.followed;
  try {
    [solved, made] = [await ask("solve/answer", { ...posed, followed }), 0];
    entry.isFollowing = true;
  } catch (error) {
    if (error instanceof Refusal) entry.isFollowing = false;
    throw error;
  }
}

/** From the steps made so far, unless they have won the game. */
export async function resume() {
  await fetchAnswer();
  if (!(solved?.is_won && solved.starts_after)) return;
  entry.followed = [];
  await fetchAnswer();
}

export async function stepOn() {
  const step = solved?.steps[made];
  if (!step) return;
  [entry.followed, entry.followedFrom] = [[...stepsThatStand(), step.moves], outline()];
  if (++made === solved?.steps.length && solved.goes_on) await fetchAnswer();
}

/** Naming a card is taken back like a step, since a key is easily missed. */
export async function stepBack() {
  const [named, standing] = [entry.named.at(-1), stepsThatStand()];
  if (named && named.step >= standing.length) {
    put({ part: "stock", index: named.index }, UNKNOWN);
    entry.named.pop();
    return fetchAnswer();
  }
  if (!standing.length) return;
  entry.followed = standing.slice(0, -1);
  if (made) made--;
  else await fetchAnswer();
}

/** @param {string} rank */
export async function nameCard(rank) {
  if (typeof solved?.asks_for !== "number") return;
  const place = { part: "stock", index: solved.asks_for };
  entry.followed = stepsThatStand();
  put(place, rank);
  entry.named.push({ index: place.index, step: entry.followed.length });
  try {
    await fetchAnswer();
  } catch (error) {
    if (error instanceof Refusal) {
      put(place, UNKNOWN);
      entry.named.pop();
      entry.isFollowing = true;
    }
    throw error;
  }
}

export async function takeAlternative() {
  if (!solved?.alternative) return;
  const { aim, must_win: mustWin, steps_kept: kept } = solved.alternative;
  Object.assign(entry, { aim: aim ?? "", mustWin });
  if (kept !== null) Object.assign(entry, { followed: entry.followed.slice(0, kept), named: [] });
  takeRules(solved.alternative);
  await fetchAnswer();
}

/** Why the answer starts where it does, if that is not the first step of a new entry. */
function whereItStarts() {
  const standing = stepsThatStand().length;
  if (standing < entry.followed.length)
    return isLaidOutAnew()
      ? "The cards now lie differently, so the steps start again from them. "
      : `The steps from ${standing + 1} on no longer fit, and are taken back. `;
  const hasLine = solved?.steps.length && !solved.goes_on;
  return solved?.starts_after && hasLine ? `From step ${solved.starts_after + 1}: ` : "";
}

export function drawAnswer() {
  byId("solve-dialog").classList.toggle("unanswered", !solved);
  if (!solved) {
    byId("solve-prompt").textContent = "Solving…";
    return;
  }
  const { steps, alternative, goes_on: goesOn } = solved;
  const step = steps[made];
  const first = solved.starts_after + 1;
  const count = goesOn
    ? "The best move on what is known"
    : `Step ${first + made} of ${first + steps.length - 1}`;
  const end = made ? "That is all" : "";
  drawPicture(step?.before ?? solved.end);
  byId("solve-prompt").textContent = whereItStarts() + solved.summary;
  byId("instruction").hidden = !step && !made;
  byId("instruction-count").textContent = step ? count : "";
  byId("instruction-title").replaceChildren(...withSpokenCards(step?.title ?? end));
  byId("instruction-detail").replaceChildren(...withSpokenCards(step?.detail ?? ""));
  const canGoBack = stepsThatStand().length + entry.named.length > 0;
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
