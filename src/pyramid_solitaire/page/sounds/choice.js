/** Which sound a change on the table makes. */

/**
 * @import { View } from "../host/protocol.js"
 * @typedef {{ notes: number[], apart: number } | { cards: number }} Sound
 *   Steps of the scale, so many seconds apart; or the rustle of so many cards.
 */

const FANFARE = { notes: [0, 2, 3, 5, 7, 8], apart: 0.11 };

/** @type {(view: View, previous: View | undefined) => Sound | undefined} */
export function soundOf({ board, game_id: game, settings, follows_a_win: followsWin }, previous) {
  if (!settings.sounds || !previous) return undefined;
  const steps = board.made - previous.board.made;
  if (!previous.settings.sounds) return { notes: [3, 5], apart: 0.07 };
  if (followsWin) return FANFARE;
  if (game !== previous.game_id) return { cards: 9 };
  if (steps === 0) return undefined;
  if (steps < 0) return { cards: 1 };
  if (board.status === "won") return FANFARE;
  if (board.status !== previous.board.status) return { notes: [3, 1, 0], apart: 0.18 };
  if (board.bonuses.length) return { notes: [3, 5, 7], apart: 0.08 };
  if (board.score > previous.board.score) return { notes: [3, 5], apart: 0.05 };
  return { cards: board.last_move === "redeal" ? 4 : 1 };
}
