/** Waits that hold up play and can take seconds: for a deal under own rules, or for a host to load. */

import { dispatch, watch } from "../store.js";
import { calledOff } from "./refusal.js";

const SLOW_MS = 500;

/**
 * If the work is slow, the player is told and can call it off. It then fails as `calledOff`.
 *
 * @template Result
 * @param {(signal: AbortSignal) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function inPlainSight(work) {
  const waiting = new AbortController();
  const timer = setTimeout(() => dispatch("waitChanged", { wait: "slow" }), SLOW_MS);
  const stopWatching = watch(
    ({ wait }) => [wait],
    ({ wait }) => wait === "called off" && waiting.abort(),
  );
  return Promise.race([calledOffBy(waiting.signal), work(waiting.signal)]).finally(() => {
    clearTimeout(timer);
    stopWatching();
    dispatch("waitChanged", { wait: "over" });
  });
}

/** @type {(signal: AbortSignal | null) => Promise<never>} */
export const calledOffBy = (signal) =>
  new Promise((_, refuse) => {
    if (signal?.aborted) refuse(calledOff());
    signal?.addEventListener("abort", () => refuse(calledOff()));
  });
