/** Questions for the coach. They run beside the queue of gestures, so play never waits. */

import { request } from "./host.js";
import { report } from "./queue.js";
import { Refusal } from "./refusal.js";
import { currentView, whileViewLasts } from "./views.js";

/** @import { Gives, Takes } from "./protocol.js" */

const RETRY_MS = 500;

/** Ignores the failure of a question that the player did not ask. */
export function quietly() {}

/**
 * Asks about the view on show. Resolves to undefined if there is no answer, or if it came too
 * late to be true.
 *
 * @template {keyof Takes} Name
 * @param {Name} name
 * @param {Omit<Takes[Name], "revision">} body
 * @param {(error: Refusal) => void} [failed]
 * @returns {Promise<Gives[Name] | undefined>}
 */
export async function ask(name, body, failed = report) {
  const [signal, { revision }] = [whileViewLasts(), currentView()];
  try {
    const whole = /** @type {Takes[Name]} */ ({ ...body, revision });
    const answer = await request(name, whole, { signal });
    return signal.aborted ? undefined : answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!signal.aborted && error.code !== "stale") failed(error);
    return undefined;
  }
}

/**
 * Like `ask`, for slow work that is on show. If the view changes or the server goes away, it asks
 * again for as long as the answer is wanted.
 *
 * @template {keyof Takes} Name
 * @param {Name} name
 * @param {Omit<Takes[Name], "revision">} body
 * @param {() => boolean} isWanted
 * @returns {Promise<Gives[Name] | undefined>} Undefined if it was refused, or is no longer wanted.
 */
export async function askPatiently(name, body, isWanted) {
  let isRefused = false;
  while (isWanted()) {
    const answer = await ask(name, body, (error) => {
      // The pulse tells of a server that has gone.
      isRefused = error.code !== "offline";
      if (isRefused) report(error);
    });
    if (answer !== undefined || isRefused) return answer;
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
  return undefined;
}
