/** Copying a link to the deal on the table. */

import { byId } from "../dom.js";
import { addressOf, linksAreShared, request } from "../host/host.js";
import { enqueue } from "../host/queue.js";
import { say } from "../text/messages.js";
import { openDialog } from "./dialogs.js";

const canShare = linksAreShared && "share" in navigator && matchMedia("(pointer: coarse)").matches;

function shareLink() {
  void enqueue(async () => {
    const url = addressOf(await request("link", {}));
    const unlessDismissed = (/** @type {Error} */ { name }) =>
      name === "AbortError" || showLink(url);
    navigator.share({ title: document.title, url }).catch(unlessDismissed);
  });
}

function copyLink() {
  let link = "";
  const fetched = enqueue(async () => {
    link = addressOf(await request("link", {}));
  });
  const text = fetched.then(() =>
    link ? new Blob([link], { type: "text/plain" }) : Promise.reject(),
  );
  text.catch(() => {});
  // Safari lets a page copy only during the press itself, so it is handed a promise of the link.
  const copy = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  const copied = copy().then(
    () => true,
    () => false,
  );
  void enqueue(async () => {
    if (!link) return;
    if (await copied) say("Link copied. It opens this deal under these rules.");
    else showLink(link);
  });
}

/**
 * Browsers give no clipboard to a page on the home network.
 *
 * @param {string} link
 */
function showLink(link) {
  openDialog("link-dialog");
  byId("link", HTMLInputElement).value = link;
  byId("link", HTMLInputElement).select();
}

export function setUpLink() {
  byId("copy-link").addEventListener("click", canShare ? shareLink : copyLink);
}
