/** The sign that a deal is being searched for, which can take seconds under a player's own rules. */

import { byId } from "../dom.js";
import { request } from "./host.js";

/** @import { Takes } from "./protocol.js" */

const SIGN_AFTER_MS = 500;

/**
 * Resolves to whether the host has a deal ready: false if the player called the search off.
 *
 * @param {Takes["new/find"]} wanted
 * @param {() => void} whenSlow
 * @returns {Promise<boolean>}
 */
export function findDeal(wanted, whenSlow) {
  const [sign, search] = [byId("dealing-dialog", HTMLDialogElement), new AbortController()];
  const timer = setTimeout(() => {
    whenSlow();
    sign.showModal();
  }, SIGN_AFTER_MS);
  /** @type {Promise<boolean>} */
  const calledOff = new Promise((resolve) => {
    sign.oncancel = byId("stop-dealing").onclick = () => {
      resolve(false);
      search.abort();
    };
  });
  const found = request("new/find", wanted, { signal: search.signal });
  return Promise.race([calledOff, found]).finally(() => {
    clearTimeout(timer);
    sign.close();
  });
}
