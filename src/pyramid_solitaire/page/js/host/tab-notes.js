/** What this tab is in the middle of, which is no part of the game but should outlast a reload. */

/**
 * @template Value
 * @param {string} name
 * @param {Value} blank
 */
export function tabNote(name, blank) {
  const key = `pyramid ${location.pathname.replace(/index\.html$/, "")} ${name}`;
  let value = blank;
  try {
    value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? blank;
  } catch {
    // Where storage is refused, it lasts as long as the page.
  }
  return {
    get: () => value,
    /** @param {Value} next */
    set(next) {
      if (next === value) return;
      value = next;
      try {
        sessionStorage.setItem(key, JSON.stringify(next ?? null));
      } catch {
        // As above.
      }
    },
  };
}
