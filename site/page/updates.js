/** Installing for offline play, and moving to a new version only as the page starts. */

const ANSWER_MS = 3000;
const HANDOVER_MS = 10_000;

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
  waiting.postMessage("is this the only tab?", [port2]);
  const isAlone = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_MS);
  });
  if (!isAlone) return;
  document.body.inert = true;
  navigator.serviceWorker.oncontrollerchange = startAgain;
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
  // It has not happened. Play begins on this version, and nothing may reload it now.
  navigator.serviceWorker.oncontrollerchange = null;
  document.body.inert = false;
}
