/** Installing for offline play, and moving to a new version only as the page starts. */

const HANDOVER_MS = 1500;

// The page tidies its address at once, and a link that has yet to open should outlast a reload.
const OPENED_AT = location.href.split("#")[0];

export const startAgain = () => location.replace(OPENED_AT);

export async function installForOffline() {
  // It fails offline, or where the browser refuses. Either way the game goes on.
  const registered = navigator.serviceWorker?.register("service-worker.js");
  await registered?.then((registration) => registration.update()).catch(() => {});
}

/** Reloads into a version that has been downloaded, if there is one and no other tab is open. */
export async function takeUpdate() {
  if (!navigator.serviceWorker?.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.oncontrollerchange = startAgain;
  waiting.postMessage("take over", [port2]);
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    setTimeout(resolve, HANDOVER_MS);
  });
}
