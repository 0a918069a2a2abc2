/** The moves that a player makes on the board. Each is read when its turn in the queue comes. */

import { enqueue, write } from "../host/queue.js";
import { dispatch, state } from "../store.js";

/** @param {() => void} read Dispatches the gesture, which may leave a move to be made. */
async function play(read) {
  // With no cards on show yet, a press cannot be meant for them.
  if (!state.view) return;
  await enqueue(() => {
    read();
    return state.move && write("move", { move: state.move });
  });
}

/** @type {(target: import("./gestures.js").Target, count: number) => unknown} */
export function pick(target, count) {
  const at = performance.now();
  return play(() => dispatch("picked", { target, count, at }));
}

export const drawOrRedeal = () => play(() => dispatch("stockTurned"));

/** @type {(card: string, onto: string | undefined) => Promise<void>} */
export async function drop(card, onto) {
  await play(() => dispatch("dropped", { card, onto }));
  dispatch("cardPutBack", { card });
}
