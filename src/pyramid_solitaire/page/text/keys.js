/** What a key is called, whatever the keyboard's layout. */

/** @typedef {{ key: string, code: string, ctrlKey?: boolean, metaKey?: boolean, shiftKey?: boolean }} Key */

/**
 * A letter of another script, or one held back by an input method, stands for the Latin letter
 * that shares its key. A Latin layout keeps its own letters, wherever it has them.
 *
 * @param {Key} key
 */
export function latinKey({ key, code }) {
  const isForeign = key === "Process" || /^[^\p{ASCII}]+$/u.test(key);
  return (isForeign && /^Key([A-Z])$/.exec(code)?.[1].toLowerCase()) || key;
}

/** Returns a name such as "d", "shift+arrowleft" or "ctrl+z". @param {Key} pressed */
export function shortcutName(pressed) {
  const [key, withControl] = [latinKey(pressed), pressed.ctrlKey || pressed.metaKey];
  // Shift is already part of a character such as "?".
  const withShift = pressed.shiftKey && (withControl || key.length > 1);
  return `${withControl ? "ctrl+" : ""}${withShift ? "shift+" : ""}${key.toLowerCase()}`;
}
