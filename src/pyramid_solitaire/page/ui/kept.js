/** Parts of the state that are no part of a game, but should outlast a reload. */

import { watch } from "../store.js";

/**
 * Writes a part of the state to the browser's storage whenever it changes.
 *
 * @template Value
 * @param {() => Storage} storage Merely naming it can throw.
 * @param {string} key
 * @param {(state: import("../store.js").State) => Value} pick
 * @returns {Value | undefined} What was there.
 */
function keep(storage, key, pick) {
  watch(
    (state) => [pick(state)],
    (state) => whereAllowed(() => storage().setItem(key, JSON.stringify(pick(state) ?? null))),
  );
  return whereAllowed(() => JSON.parse(storage().getItem(key) ?? "null") ?? undefined);
}

/** Where storage is refused, the state lasts as long as the page. @param {() => any} use */
function whereAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @typedef {<Value>(name: string, pick: (state: import("../store.js").State) => Value) => Value | undefined} Keep */

/** @type {Keep} */
export const keepInTab = (name, pick) =>
  keep(
    () => sessionStorage,
    `pyramid ${location.pathname.replace(/index\.html$/, "")} ${name}`,
    pick,
  );

/** @type {Keep} */
export const keepInBrowser = (name, pick) => keep(() => localStorage, name, pick);
