/** Handing text to a friend: by the system's share sheet, the clipboard or, failing those, by hand. */

import { addressOf, linksAreShared, request } from "../host/host.js";
import { enqueue } from "../host/queue.js";
import { dispatch } from "../store.js";
import { t, words } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { byId } from "../ui/dom.js";
import { openDialog } from "../ui/screens.js";

const hasSheet = linksAreShared && "share" in navigator && matchMedia("(pointer: coarse)").matches;

const linkToDeal = async () => addressOf(await request("link", {}));

/**
 * @param {() => Promise<string>} compose
 * @param {string} whenCopied
 */
function share(compose, whenCopied) {
  if (hasSheet) void enqueue(async () => openSheet(await compose()));
  else copy(compose, whenCopied);
}

/** @param {string} text */
function openSheet(text) {
  const content = text.startsWith("http") ? { title: document.title, url: text } : { text };
  navigator.share(content).catch((/** @type {Error} */ { name }) => {
    // Neither is a failure: the player dismissed the sheet, or an earlier press has opened it.
    if (name !== "AbortError" && name !== "InvalidStateError") show(text);
  });
}

/** @type {typeof share} */
function copy(compose, whenCopied) {
  let text = "";
  const composed = enqueue(async () => {
    text = await compose();
  });
  const blob = composed.then(() =>
    text ? new Blob([text], { type: "text/plain" }) : Promise.reject(),
  );
  blob.catch(() => {});
  // Safari lets a page copy only during the press itself, so it is handed a promise of the text.
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const copied = write().then(
    () => true,
    () => false,
  );
  void enqueue(async () => {
    if (!text) return;
    if (await copied) dispatch("said", { text: whenCopied });
    else show(text);
  });
}

/**
 * Browsers give no clipboard to a page on the home network.
 *
 * @param {string} text
 */
function show(text) {
  openDialog("link-dialog");
  byId("link", HTMLTextAreaElement).value = text;
  byId("link", HTMLTextAreaElement).select();
}

/** @param {import("../host/protocol.js").Message[]} lines */
function shareResult(lines) {
  const compose = async () =>
    [...lines.map(words), ...(linksAreShared ? [await linkToDeal()] : [])].join("\n");
  share(compose, t("Result copied."));
}

export function setUp() {
  defineActions({
    "copy-link": () => share(linkToDeal, t("Link copied. It opens this deal under these rules.")),
    share: shareResult,
  });
}
