/** Following an answer, step by step. */

import { UNKNOWN } from "../host/protocol.js";
import { outline, partsToSend, put, rulesNow, takeRules } from "./entry.js";
import { needIn } from "./tally.js";

/**
 * @import { Takes } from "../host/protocol.js"
 * @import { Entry } from "./entry.js"
 * @import { Solve } from "./state.js"
 */

/** Tells whether the answer waits for a stock card to be named. @param {Solve} solve */
export const isAsking = ({ entry, solved }) =>
  entry.isFollowing && typeof solved?.asks_for === "number";

/**
 * Steps that no longer fit are kept until the player moves on, in case the correction was a slip.
 *
 * @param {Solve} solve
 */
export const stepsThatStand = ({ entry, solved, made }) =>
  entry.followed.slice(0, (solved?.starts_after ?? 0) + made);

/** @param {Entry} entry */
export const isLaidOutAnew = (entry) =>
  entry.followedFrom !== "" && entry.followedFrom !== outline(entry);

/** @type {(entry: Entry) => Takes["solve/answer"]} */
export const questionIn = (entry) => ({
  parts: partsToSend(entry),
  rules: rulesNow(entry),
  aim: /** @type {Takes["solve/answer"]["aim"]} */ (entry.aim || null),
  must_win: entry.mustWin,
  need: needIn(entry),
  followed: isLaidOutAnew(entry) ? [] : entry.followed,
});

/** @param {Solve} solve */
export function stepOn(solve) {
  const { entry, solved } = solve;
  const step = solved?.steps[solve.made];
  if (!step) return;
  [entry.followed, entry.followedFrom] = [[...stepsThatStand(solve), step.moves], outline(entry)];
  solve.made += 1;
  solve.needsAnswer = solve.made === solved.steps.length && solved.goes_on;
}

/** Goes to one of the answer's steps. @type {(solve: Solve, index: number) => void} */
export function stepTo(solve, index) {
  for (let steps = index - solve.made; steps > 0; steps -= 1) stepOn(solve);
  for (let steps = solve.made - index; steps > 0; steps -= 1) stepBack(solve);
}

/** Naming a card is taken back like a step, since a key is easily missed. @param {Solve} solve */
export function stepBack(solve) {
  const [named, standing] = [solve.entry.named.at(-1), stepsThatStand(solve)];
  if (named && named.step >= standing.length) {
    unnameCard(solve.entry);
    solve.needsAnswer = true;
  } else if (standing.length) {
    solve.entry.followed = standing.slice(0, -1);
    solve.needsAnswer = solve.made === 0;
    solve.made = Math.max(solve.made - 1, 0);
  }
}

/** @type {(solve: Solve, rank: string) => void} */
export function nameCard(solve, rank) {
  const [{ entry }, index] = [solve, solve.solved?.asks_for];
  if (typeof index !== "number") return;
  entry.followed = stepsThatStand(solve);
  put(entry, { part: "stock", index }, rank);
  entry.named.push({ index, step: entry.followed.length });
  solve.needsAnswer = true;
}

/** @param {Entry} entry */
export function unnameCard(entry) {
  const named = entry.named.pop();
  if (named) put(entry, { part: "stock", index: named.index }, UNKNOWN);
}

/** @param {Solve} solve */
export function takeAlternative(solve) {
  const [{ entry }, alternative] = [solve, solve.solved?.alternative];
  if (!alternative) return;
  const { aim, must_win: mustWin, steps_kept: kept } = alternative;
  Object.assign(entry, { mustWin }, aim && { aim, target: "", soFar: "", counted: 0 });
  if (kept !== null) Object.assign(entry, { followed: entry.followed.slice(0, kept), named: [] });
  takeRules(entry, alternative);
  solve.needsAnswer = true;
}

/**
 * Tells whether the answer at hand is out of date, so that the step on show should stay as it is.
 *
 * @param {Solve} solve
 */
export const isBetweenAnswers = ({ entry, solved, needsAnswer }) =>
  entry.isFollowing && solved !== undefined && needsAnswer;
