/** The sign that is up while play waits for something slow that the player has asked for. */

import { dispatch, watch } from "../store.js";
import { t } from "../text/translate.js";
import { byId, onClick } from "../ui/dom.js";
import { setText } from "../ui/pieces.js";

/** @import { State } from "../store.js" */

const sign = byId("waiting-dialog", HTMLDialogElement);

/** @type {(now: State, before: State) => void} */
function drawSign({ wait }, before) {
  if (wait === "slow") return sign.showModal();
  if (wait === "over" && before.wait === "slow") {
    const box = byId("stop-waiting").getBoundingClientRect();
    dispatch("controlVanished", { box, at: performance.now() });
  }
  sign.close();
}

/** @param {State} state */
function drawCause({ loaded }) {
  const progress = byId("waiting-progress", HTMLProgressElement);
  if (loaded === null) progress.removeAttribute("value");
  else progress.value = loaded;
  byId("waiting-note").hidden = loaded === null;
  setText("waiting-title", loaded === null ? t("Finding a fair deal…") : t("Still loading…"));
}

export function setUp() {
  const callOff = () => dispatch("waitChanged", { wait: "called off" });
  watch(({ wait }) => [wait], drawSign);
  watch(({ loaded }) => [loaded], drawCause);
  onClick("stop-waiting", callOff);
  sign.addEventListener("cancel", callOff);
}
