import { words } from "../text/translate.js";

/** @import { Message, Refusal as Sent, View } from "./protocol.js" */

/** The host answered no, or did not answer (code "offline"). */
export class Refusal extends Error {
  /** @param {{ error: Message | string, code: Sent["code"] | "offline" | "called off", view?: View | null }} answer */
  constructor({ error, code, view }) {
    super(words(error));
    this.code = code;
    this.view = view;
  }
}

/** The player has stopped waiting, so there is nothing to tell them. */
export const calledOff = () => new Refusal({ error: "", code: "called off" });
