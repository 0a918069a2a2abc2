/** Keeps the screen from dimming while the player thinks, where the browser allows it. */

import { state, watch } from "../store.js";
import { needsTheScreen } from "./state.js";

// A phone that has been put down must not stay lit all night.
const IDLE_MS = 10 * 60_000;

export function keepScreenAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idle;

  function release() {
    void held?.then((lock) => lock?.release());
    held = undefined;
  }

  // A browser may refuse until it is touched, or take the lock back. Each press then asks again.
  function request() {
    const forget = () => {
      if (held === asked) held = undefined;
      return undefined;
    };
    const asked = navigator.wakeLock?.request("screen").then((lock) => {
      lock.addEventListener("release", forget);
      return lock;
    }, forget);
    return asked;
  }

  function renew() {
    clearTimeout(idle);
    if (!needsTheScreen(state)) return release();
    held ??= request();
    idle = setTimeout(release, IDLE_MS);
  }

  watch((each) => [needsTheScreen(each), each.lastPress, each.ended], renew);
}
