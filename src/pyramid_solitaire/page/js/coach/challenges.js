/** Choosing a challenge, and showing its stars. */

import { onOpen, submit } from "../dialogs/dialogs.js";
import { byId, html, namedFigures } from "../dom.js";
import { request } from "../host/host.js";
import { write } from "../host/queue.js";
import { counted, figure, today } from "../text/words.js";

/** @import { Takes } from "../host/protocol.js" */

/** @param {number} stars Of three. */
export const starsOf = (stars) =>
  html(
    "span",
    { class: "stars", role: "img", "aria-label": counted(stars, "star") },
    "★".repeat(stars).padEnd(3, "☆"),
  );

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} [section] It is hidden until one has been played.
 */
export async function drawChallengeTotals(list, section = list) {
  const totals = await request("challenge/totals", {});
  section.hidden = totals.played === 0;
  const figures = namedFigures({
    Played: figure(totals.played),
    Met: figure(totals.met),
    Stars: figure(totals.stars),
  });
  list.replaceChildren(...figures);
}

export function setUpChallenges() {
  onOpen("challenge-dialog", () => drawChallengeTotals(byId("challenge-totals")));
  for (const tile of byId("challenge-kinds").querySelectorAll("button")) {
    const kind = /** @type {Takes["challenge/new"]["kind"] | ""} */ (tile.value);
    const begin = () =>
      kind ? write("challenge/new", { kind }) : write("challenge/daily", { day: today() });
    tile.addEventListener("click", () => submit(begin));
  }
}
