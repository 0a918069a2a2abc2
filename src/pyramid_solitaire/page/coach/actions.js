/** Hint, what the coach says unasked, trying a lost move again, and finding a puzzle. */

import { ask, quietly } from "../host/ask.js";
import { command, enqueue, write } from "../host/queue.js";
import { gameKey } from "../host/state.js";
import { currentView, whileViewLasts } from "../host/views.js";
import { dispatch, state, watchView } from "../store.js";
import { today } from "../text/times.js";
import { t, words } from "../text/translate.js";
import { defineActions } from "../ui/actions.js";
import { keepInTab } from "../ui/kept.js";
import { defineKeys } from "../ui/shortcuts.js";
import { retryIn } from "./state.js";

const THINKING_AFTER_MS = 400;

function hint() {
  enqueue((view) => {
    if (!view.can.hint) return;
    dispatch("hintPressed");
    if (state.hint.presses === 1) void askForHint();
  });
}

async function askForHint() {
  const [{ message }, lasting] = [state, whileViewLasts()];
  /** @type {typeof message | undefined} */
  let thinking;
  const timer = setTimeout(() => {
    if (lasting.aborted) return;
    const isLoading = state.loaded !== null;
    dispatch("said", {
      text: isLoading ? t("The hint waits for the coach to load…") : t("Thinking…"),
    });
    thinking = state.message;
  }, THINKING_AFTER_MS);
  const advice = await ask("hint", {});
  clearTimeout(timer);
  if (lasting.aborted) return;
  if (state.message === thinking) dispatch("said", { text: message.text });
  if (advice) dispatch("hintArrived", { remarks: advice.remarks });
  else dispatch("hintFailed");
}

async function showAnswer() {
  const remark = await ask("hint/answer", {});
  if (remark) dispatch("remarked", { remark });
}

/**
 * @param {object} from
 * @param {number} [from.id] The game. Left out: the one in play.
 * @param {number} from.made How many moves to keep.
 * @param {string} [from.line_id] Which of its tries to keep them of. Left out: the one on the table.
 * @param {import("../host/protocol.js").Message} [from.afterwards] What to say once it is there.
 */
function tryAgain({ id = currentView().game_id, made, line_id: line, afterwards }) {
  enqueue(async (view) => {
    if (line || id !== view.game_id) await write("resume", { id, line_id: line });
    dispatch("retryChanged", { retry: { game: gameKey(currentView()), made } });
    await write("seek", { made });
    if (afterwards) dispatch("said", { text: words(afterwards) });
  });
}

/** @param {import("../store.js").View} view */
async function askForRemark(view) {
  const [{ message: over, retry }, from] = [state, retryIn(state, view)];
  if (retry && from === undefined) dispatch("retryChanged", { retry: undefined });
  if (!view.can.remark && from === undefined) return;
  const unasked = await ask("remark", { today: today(), retry_from: from }, quietly);
  if (!unasked) return;
  if (!unasked.is_retrying && state.retry === retry) dispatch("retryChanged", { retry: undefined });
  if (unasked.remark) dispatch("remarked", { remark: unasked.remark, over });
}

/** @param {{ rules?: string }} [puzzle] With no rules, a blunder in any game comes first. */
function findPuzzle(puzzle = {}) {
  enqueue(() => {
    dispatch("said", { text: t("Finding a puzzle…") });
    // Beside the queue, since it may first look through the player's latest games.
    void ask("puzzle/find", puzzle).then((id) => {
      if (id === undefined) return;
      dispatch("puzzleChosen", { puzzle });
      command("puzzle/open", { id });
    });
  });
}

export function setUp() {
  keepInTab(
    "retry",
    ({ retry }) => retry,
    (retry) => dispatch("retryChanged", { retry }),
  );
  keepInTab(
    "puzzle",
    ({ puzzle }) => puzzle,
    (puzzle) => dispatch("puzzleChosen", { puzzle }),
  );
  watchView(askForRemark);
  defineActions({
    hint,
    "show-answer": showAnswer,
    "try-again": tryAgain,
    puzzle: findPuzzle,
    "next-puzzle": () => findPuzzle(state.puzzle),
  });
  defineKeys("table", { h: hint });
}
