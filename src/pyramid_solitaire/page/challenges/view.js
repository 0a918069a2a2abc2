/** Choosing a challenge. */

import { request } from "../host/host.js";
import { write } from "../host/queue.js";
import { today } from "../text/times.js";
import { byId } from "../ui/dom.js";
import { challengeFigures } from "../ui/pieces.js";
import { beforeOpening, submit } from "../ui/screens.js";

/** @import { Takes } from "../host/protocol.js" */

async function drawTotals() {
  const totals = await request("challenge/totals", {});
  byId("challenge-totals").hidden = totals.played === 0;
  byId("challenge-totals").replaceChildren(...challengeFigures(totals));
}

export function setUp() {
  beforeOpening("challenge-dialog", drawTotals);
  for (const tile of byId("challenge-kinds").querySelectorAll("button")) {
    const kind = /** @type {Takes["challenge/new"]["kind"] | ""} */ (tile.value);
    const begin = () =>
      kind ? write("challenge/new", { kind }) : write("challenge/daily", { day: today() });
    tile.addEventListener("click", () => submit(begin));
  }
}
