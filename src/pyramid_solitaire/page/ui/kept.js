/** Parts of the state that are no part of a game, but should outlast a reload. */

import { state, watch } from "../store.js";

/**
 * Restores a part of the state if it was kept, and from then on keeps it whenever it changes.
 *
 * @typedef {<Value>(
 *   name: string,
 *   pick: (state: import("../store.js").State) => Value,
 *   restore: (kept: Value) => void,
 * ) => void} Keep
 */

/** Merely naming a storage can throw. @type {(storage: () => Storage, prefix: string) => Keep} */
const keeperIn = (storage, prefix) => (name, pick, restore) => {
  const kept = whereAllowed(() => JSON.parse(storage().getItem(prefix + name) ?? "null"));
  if (kept) restore(kept);
  const keep = () =>
    whereAllowed(() => storage().setItem(prefix + name, JSON.stringify(pick(state) ?? null)));
  // What `restore` has turned down must not come back at the next reload.
  if (kept) keep();
  watch((each) => [pick(each)], keep);
};

/** Where storage is refused, the state lasts as long as the page. @param {() => any} use */
function whereAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const SITE = location.pathname.replace(/index\.html$/, "");

export const keepInTab = keeperIn(() => sessionStorage, `pyramid ${SITE} `);

export const keepInBrowser = keeperIn(() => localStorage, "");
