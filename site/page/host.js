/** Stands in for the page's `host/host.js`: the table is in a worker, not behind a server. */

import { Refusal } from "../../src/pyramid_solitaire/page/host/refusal.js";
import { t } from "../../src/pyramid_solitaire/page/text/translate.js";
import { byId } from "../../src/pyramid_solitaire/page/ui/dom.js";
import { StandIn } from "../stand-in/stand-in.js";
import { askToKeepGames } from "./lasting.js";
import { waitForPython } from "./loading.js";
import { installForOffline, takeUpdate } from "./offline.js";
import { SITE } from "./site-path.js";
import { TableLine } from "./table-line.js";

/** @import { Gives, Takes } from "../../src/pyramid_solitaire/page/host/protocol.js" */

const NOT_SAVED = t("That could not be saved, so it was not done. Saved games are unharmed.");
const FAILED = t("Something went wrong, so that was not done.");
const MAY_WIN = ["move", "finish"];

const standIn = new StandIn(SITE, JSON.parse(byId("openings").textContent));
const table = new TableLine(SITE, installForOffline);

void takeUpdate();

/**
 * @template {keyof Takes} Name
 * @param {Name} name
 * @param {Takes[Name]} body
 * @param {{ signal?: AbortSignal | null, keepalive?: boolean }} [options]
 * @returns {Promise<Gives[Name]>}
 */
export async function request(name, body, { signal } = {}) {
  // If two windows side by side both saved their clocks, each would keep undoing the other's work.
  if (name === "pulse" && !document.hidden && !document.hasFocus())
    body = { ...body, elapsed_ms: 0 };
  /** @type {any} */
  const answer = (await predicted(name, body, signal)) ?? (await asked(name, body, signal));
  if (MAY_WIN.includes(name) && answer.board.status === "won") void askToKeepGames();
  return answer;
}

/**
 * Resolves to undefined once Python is there to be asked.
 *
 * @type {(name: string, body: object, signal?: AbortSignal | null) => Promise<unknown>}
 */
async function predicted(name, body, signal) {
  if (table.isReady) return undefined;
  // The download starts after the first answer, so as not to compete with drawing the table.
  const answer = await standIn.answer(name, body).finally(() => table.start());
  // A pulse that nobody can answer brings no news.
  if (answer !== undefined || name === "pulse") return answer ?? body;
  await waitForPython(table, name, signal);
}

/** @type {typeof predicted} */
async function asked(name, body, signal) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const { json, refused } = await table.ask(name, sent, signal);
  if (refused === "unsaved") throw new Refusal({ error: NOT_SAVED, code: "storage" });
  if (refused === "failed") throw new Refusal({ error: FAILED, code: "refused" });
  if (refused) throw new Refusal(JSON.parse(json));
  return name === "export" ? new Blob([json], { type: "application/json" }) : JSON.parse(json);
}

/** @param {string} query */
export const addressOf = (query) => `${location.origin}${SITE}?${query}`;

/** Its links open anywhere, so they are worth handing to the system's share sheet. */
export const linksAreShared = true;

export const isSaving = () => !table.isUnsaved;
