/** The search for a deal, which can take seconds under a player's own rules. */

import { dispatch, watch } from "../store.js";
import { request } from "./host.js";

/** @import { Takes } from "./protocol.js" */

const SLOW_MS = 500;

/**
 * Resolves to whether the host has a deal ready: false if the player called the search off.
 *
 * @param {Takes["new/find"]} wanted
 * @param {() => void} whenSlow
 * @returns {Promise<boolean>}
 */
export function findDeal(wanted, whenSlow) {
  const search = new AbortController();
  const timer = setTimeout(() => {
    whenSlow();
    dispatch("dealingChanged", { dealing: "slow" });
  }, SLOW_MS);
  const stopWatching = watch(
    ({ dealing }) => [dealing],
    ({ dealing }) => dealing === "called off" && search.abort(),
  );
  /** @type {Promise<boolean>} */
  const calledOff = new Promise((resolve) => {
    search.signal.addEventListener("abort", () => resolve(false));
  });
  const found = request("new/find", wanted, { signal: search.signal });
  return Promise.race([calledOff, found]).finally(() => {
    clearTimeout(timer);
    stopWatching();
    dispatch("dealingChanged", { dealing: "found" });
  });
}
