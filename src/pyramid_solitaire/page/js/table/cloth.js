/** The table's colours, which the browser's own bars take up. */

/** @param {import("../host/protocol.js").Settings["cloth"]} cloth */
export function spreadCloth(cloth) {
  const root = document.documentElement;
  if (root.dataset.cloth === cloth) return;
  root.dataset.cloth = cloth;
  const colour = getComputedStyle(root).getPropertyValue("--cloth");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
