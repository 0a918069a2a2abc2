/** Copying a link to the deal on the table. */

import { byId } from "../dom.js";
import { addressOf, request } from "../host/host.js";
import { enqueue } from "../host/queue.js";
import { say } from "../text/messages.js";
import { openDialog } from "./dialogs.js";

async function copyLink() {
  const link = addressOf(await request("link", {}));
  try {
    await navigator.clipboard.writeText(link);
    say("Link copied. It opens this deal under these rules.");
  } catch {
    // Browsers give no clipboard to a page on the home network.
    openDialog("link-dialog");
    byId("link", HTMLInputElement).value = link;
    byId("link", HTMLInputElement).select();
  }
}

export function setUpLink() {
  byId("copy-link").addEventListener("click", () => enqueue(copyLink));
}
