/** Keeps the site's signs and notices over whatever is open. */

/** @type {Set<HTMLElement>} */
const shown = new Set();

/**
 * Outside an open dialog it could not be pressed, and inside a closed one not seen.
 *
 * @param {HTMLElement} popover It stays until it is removed.
 */
export function showInFront(popover) {
  shown.add(popover);
  const dialog =
    document.querySelector("#waiting-dialog[open]") ?? document.querySelector("dialog[open]");
  (dialog ?? document.body).append(popover);
  popover.showPopover();
}

new MutationObserver(() => {
  for (const popover of shown) if (popover.isConnected) showInFront(popover);
}).observe(document.body, { subtree: true, attributeFilter: ["open"] });
