/** Shows how far Python has loaded, but only while the player is waiting for something that needs it. */

import { calledOffBy, inPlainSight } from "../../src/pyramid_solitaire/page/host/waiting.js";
import { state, watch } from "../../src/pyramid_solitaire/page/store.js";
import { t } from "../../src/pyramid_solitaire/page/text/translate.js";
import { html } from "../../src/pyramid_solitaire/page/ui/dom.js";
import { showInFront } from "./in-front.js";

// A start from the cache is over before anyone would wonder.
const QUIET_MS = 300;

const [label, progress] = [html("span"), html("progress")];
const sign = html("label", { id: "download", class: "night", popover: "manual" }, label, progress);
/** @type {Set<Promise<unknown>>} */
const waits = new Set();

watch(
  ({ loaded }) => [loaded],
  ({ loaded }) => {
    progress.value = loaded ?? 1;
  },
);

/** @type {(wait: Promise<unknown>, name: string) => Promise<void>} */
async function underSign(wait, name) {
  const timer = setTimeout(() => {
    label.textContent = state.view ? t("Still loading…") : t("Loading the game…");
    // A hint says in the message line what it waits for, and the player is looking at the cards.
    sign.classList.toggle("bare", name === "hint");
    label.classList.toggle("unseen", name === "hint");
    showInFront(sign);
  }, QUIET_MS);
  waits.add(wait);
  await wait.finally(() => {
    clearTimeout(timer);
    waits.delete(wait);
    if (!waits.size) sign.remove();
  });
}

/**
 * A request with no signal of its own holds up play, so the player can call it off.
 *
 * @param {import("./table-line.js").TableLine} table
 * @param {string} name
 * @param {AbortSignal | null} [signal]
 */
export async function waitForPython(table, name, signal) {
  // The coach's unasked remarks are nothing that the player is waiting for.
  const isAskedFor = name !== "remark";
  const ready = table.ready(isAskedFor);
  if (signal === undefined && state.view) return inPlainSight(() => ready);
  const wait = Promise.race([ready, calledOffBy(signal ?? null)]);
  // The search for a deal has a sign of its own.
  await (isAskedFor && name !== "new/find" ? underSign(wait, name) : wait);
}
