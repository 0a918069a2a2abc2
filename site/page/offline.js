/** Installing for offline play, keeping that whole, and moving to a new version. */

import { state } from "../../src/pyramid_solitaire/page/store.js";
import { speech } from "../../src/pyramid_solitaire/page/ui/language.js";
import { tellOfOfflinePlay } from "./lasting.js";
import { reloadOnce } from "./once.js";

// After this a reload would be felt, so the new version waits for the next start.
const FRESH_MS = 3000;

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
const startedUnder = workers?.controller;

/** Whether a reload would bring a newer version. */
export const hasBeenOvertaken = () => Boolean(startedUnder) && workers?.controller !== startedUnder;

/** Each step fails offline, or where the browser refuses. Either way the game goes on. */
export async function installForOffline() {
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!workers || !registration) return;
  await registration.update().catch(() => {});
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => data === BUILD.version && tellOfOfflinePlay();
  (await workers.ready).active?.postMessage({ version: BUILD.version, language: speech.wanted }, [
    port2,
  ]);
}

/** Lets a version that has been downloaded take over. Play never waits for that. */
export async function takeUpdate() {
  if (!workers || !startedUnder) return;
  workers.addEventListener("controllerchange", () => {
    const isUntouched = performance.now() < FRESH_MS && !navigator.userActivation.hasBeenActive;
    // If Python is still loading, the change of workers may have lost one of its requests.
    if (isUntouched || state.loaded !== null) reloadOnce(`the version after ${BUILD.version}`);
  });
  (await workers.getRegistration())?.waiting?.postMessage("take over");
}
