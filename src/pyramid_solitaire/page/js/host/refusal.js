/** @import { Refusal as Sent, View } from "./protocol.js" */

/** The host answered no, or did not answer (code "offline"). */
export class Refusal extends Error {
  /** @param {{ error: string, code: Sent["code"] | "offline", view?: View | null }} answer */
  constructor({ error, code, view }) {
    super(error);
    this.code = code;
    this.view = view;
  }
}
