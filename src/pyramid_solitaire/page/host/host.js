/** The one module that knows which host the page talks to: here, the local server.
 * The web site is built with `site/page/host.js` in its place.
 */

import { t } from "../text/translate.js";
import { Refusal } from "./refusal.js";

/** @import { Gives, Takes } from "./protocol.js" */

const PATIENCE_MS = 8000;

const OFFLINE = t("The game’s server is not answering. Run pyramid again: your game is saved.");

/**
 * @template {keyof Takes} Name
 * @param {Name} name
 * @param {Takes[Name]} body
 * @param {{ signal?: AbortSignal | null, keepalive?: boolean }} [options] A request that may be
 *   slow brings a `signal` of its own, or null.
 * @returns {Promise<Gives[Name]>}
 */
export async function request(name, body, options = {}) {
  /** @type {Response} */
  let response;
  /** @type {any} */
  let answer;
  try {
    response = await fetch(`/_api/${name}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
      ...options,
    });
    if (response.ok && name === "export") answer = await response.blob();
    else if (response.status !== 500) answer = await response.json();
  } catch {
    throw new Refusal({ error: OFFLINE, code: "offline" });
  }
  if (response.ok) return answer;
  throw new Refusal(answer ?? { error: t("The server failed (status 500)."), code: "refused" });
}

/** @param {string} query */
export const addressOf = (query) => `${location.origin}/?${query}`;

/** A link to this computer is no use to a friend. */
export const linksAreShared = false;

/** Whether the games would outlast a reload. */
export const isSaving = () => true;
