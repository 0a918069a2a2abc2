/**
 * What the player can have done, by name: by a button's `data-does`, an offer or a key. A feature
 * defines its own, and reaches another's only by its name.
 */

import { enqueue, write } from "../host/queue.js";
import { offerKey, offersOpen } from "../message/state.js";
import { dispatch, state } from "../store.js";
import { words } from "../text/translate.js";
import { all, targetOf } from "./dom.js";

/** @type {Map<string, (details?: any) => unknown>} */
const actions = new Map();

/** @param {Record<string, (details?: any) => unknown>} named */
export function defineActions(named) {
  for (const [name, action] of Object.entries(named)) actions.set(name, action);
}

/**
 * @param {string} name
 * @param {unknown} [details]
 */
export function perform(name, details) {
  const action = actions.get(name);
  if (!action) throw new Error(`No action is called ${name}`);
  action(details);
}

/** Does what was offered: an action, or else a request. @param {import("../message/state.js").Offer} offer */
export function accept(offer) {
  const { does, body, afterwards } = offer;
  if (actions.has(does)) return perform(does, afterwards ? { ...body, afterwards } : body);
  void enqueue(async () => {
    // A move that was still on its way may have withdrawn it.
    if (!offersOpen(state).some((each) => offerKey(each) === offerKey(offer))) return;
    await write(/** @type {any} */ (does), body);
    if (afterwards) dispatch("said", { text: words(afterwards) });
  });
}

/** Finds the buttons for an action. A phone has some in its menu too. @param {string} name */
export const buttonsThat = (name) => all(`[data-does="${name}"]`);

export function setUp() {
  document.addEventListener("click", (event) => {
    const name = targetOf(event, "[data-does]")?.dataset.does;
    if (name) perform(name);
  });
}
