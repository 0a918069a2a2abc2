/** The sign that a deal is being searched for, which can take seconds under a player's own rules. */

import { byId } from "../dom.js";

const SIGN_AFTER_MS = 500;

/**
 * @template Dealt
 * @param {(signal: AbortSignal) => Promise<Dealt>} deal
 * @param {() => void} whenSlow
 * @returns {Promise<Dealt | undefined>} Undefined if the player called it off.
 */
export async function waitForDeal(deal, whenSlow) {
  const [sign, search] = [byId("dealing-dialog", HTMLDialogElement), new AbortController()];
  const timer = setTimeout(() => {
    whenSlow();
    sign.oncancel = byId("stop-dealing").onclick = () => search.abort();
    sign.showModal();
  }, SIGN_AFTER_MS);
  try {
    return await deal(search.signal);
  } catch (error) {
    if (search.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    sign.close();
  }
}
