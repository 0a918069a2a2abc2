/** Hint, Rewind, the warning, the offer to finish, and trying a lost move again. */

import { byId } from "../dom.js";
import { command, enqueue, write } from "../host/queue.js";
import { markHint, nodeOf } from "../table/board.js";
import { select } from "../table/gestures.js";
import { offer, say, withdrawOffers } from "../text/messages.js";
import { cardName, cardNames, cardsOf, counted } from "../text/words.js";
import { ask } from "./ask.js";

/** @import { Hint, View } from "../host/protocol.js" */

/** The hint for the view on show. @type {Promise<Hint | undefined> | undefined} */
let asked;
let presses = 0;

/** The position that the player is trying again. @type {{ game: number, made: number } | undefined} */
let puzzle;

export function hint() {
  enqueue((view) => {
    if (view.board.status === "won") return;
    asked ??= ask("hint", { fair: view.settings.fair_hints });
    const inFull = ++presses > 1;
    void asked.then((answer) => {
      if (answer) showHint(view, answer, inFull);
      else asked = undefined;
    });
  });
}

/**
 * @param {View} view
 * @param {Hint} answer
 * @param {boolean} inFull
 */
function showHint(view, { moves: [move], rewind_to: rewindTo, odds }, inFull) {
  select();
  if (!move) {
    sayLost(view, rewindTo);
    return;
  }
  const cards = cardsOf(move);
  const first = cards.find((card) => nodeOf(card)?.dataset.pile === "pyramid") ?? cards[0];
  const isPartial = cards.length === 2 && !inFull;
  markHint(isPartial ? [first] : cards, cards.length === 0);
  const advice = isPartial ? `Look at ${cardName(first)}.` : `${imperative(move)}.`;
  say(`${advice} ${odds ?? (isPartial ? "Hint again shows its partner." : "")}`.trim());
}

/** @param {string} move */
function imperative(move) {
  const cards = cardsOf(move);
  if (cards.length === 0) return move === "draw" ? "Draw" : "Redeal";
  return `${cards.length === 1 ? "Remove" : "Pair"} ${cardNames(cards)}`;
}

/**
 * @param {View} view
 * @param {number | null} rewindTo
 */
function sayLost(view, rewindTo) {
  const stuck = view.board.status === "stuck" ? "No moves left. " : "";
  withdrawOffers();
  offer("Review", () => byId("open-review").click());
  if (rewindTo === null) {
    say(`${stuck}This deal cannot be won, and never could.`);
    offer("Next deal", () => command("new", {}), { primary: true });
    return;
  }
  say(`${stuck}This game can no longer be won.`);
  const rewind = async () => {
    await write("seek", { made: rewindTo, revision: view.revision });
    say(`Went back ${counted(view.board.made - rewindTo, "move")}. It can be won from here.`);
  };
  offer("Rewind", () => enqueue(rewind), { primary: true });
}

/** @param {number} made How many moves to keep. */
export function tryAgain(made) {
  enqueue(async (view) => {
    puzzle = { game: view.game_id, made };
    await write("seek", { made });
  });
}

async function showAnswer() {
  const answer = await ask("hint", {});
  if (!answer?.moves.length) return;
  const [move, ...others] = answer.moves;
  markHint(cardsOf(move), cardsOf(move).length === 0);
  const alternatives = others.length === 1 ? "wins" : "win";
  const also = others.length ? ` ${counted(others.length, "other move")} ${alternatives} too.` : "";
  say(`${imperative(move)}.${also}`);
}

/**
 * What the coach says unasked about a new view.
 *
 * @param {View} view
 */
export async function watchOver(view) {
  asked = undefined;
  presses = 0;
  markHint([], false);
  const { board } = view;
  const sincePuzzle = view.game_id === puzzle?.game ? board.made - puzzle.made : -1;
  if (sincePuzzle === 0) {
    say("Find a move that keeps this game winnable.");
    offer("Show the answer", showAnswer);
    return;
  }
  const attempted = sincePuzzle === 1 ? puzzle : undefined;
  if (!attempted) puzzle = undefined;
  const onlyPilesRemain = !board.pyramid.some(Boolean);
  const shouldWarn = view.settings.warn_when_lost;
  if (board.status === "won" || !(attempted || onlyPilesRemain || shouldWarn)) return;

  const outlook = await ask("outlook", {}, () => {});
  if (!outlook) return;
  if (outlook.can_win) {
    if (attempted) say("That works: the game can still be won.");
    puzzle = undefined;
    if (!onlyPilesRemain) return;
    say("The rest can be cleared.");
    offer("Finish", () => command("finish", {}), { primary: true });
  } else if (attempted) {
    say("That move loses too.");
    offer("Try again", () => tryAgain(attempted.made), { primary: true });
  } else if (shouldWarn) sayLost(view, outlook.rewind_to);
}
