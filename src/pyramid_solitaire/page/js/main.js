/** Wires the page together. */

import { forgetQuestions } from "./coach/ask.js";
import { setUpChallenges } from "./coach/challenges.js";
import { watchOver } from "./coach/hints.js";
import { setUpReview } from "./coach/review.js";
import { setUpDealChoice } from "./dialogs/choose-deal.js";
import { listenToDialogs, openDialog } from "./dialogs/dialogs.js";
import { describeRules, illustrateHelp } from "./dialogs/help.js";
import { explainOptions, setUpOptions } from "./dialogs/options.js";
import { setUpLink } from "./dialogs/share.js";
import { addIcons, byId } from "./dom.js";
import { setUpBackup } from "./history/backup.js";
import { setUpCalendar } from "./history/calendar.js";
import { setUpHistory } from "./history/past-games.js";
import { openTable } from "./host/queue.js";
import { onView, setReviewing } from "./host/state.js";
import { setUpSolving, wasSolving } from "./solve/screen.js";
import { cutDealsShort, showBonuses } from "./table/animate.js";
import { buildBoard, drawBoard } from "./table/board.js";
import { setClock, startClock } from "./table/clock.js";
import { spreadCloth } from "./table/cloth.js";
import { drawFacts } from "./table/facts.js";
import { keepingFocus } from "./table/focus.js";
import { select } from "./table/gestures.js";
import { guide } from "./table/guidance.js";
import { listenToKeys } from "./table/keyboard.js";
import { drawPanel, listenToPanel } from "./table/panel.js";
import { listenToPointer } from "./table/pointer.js";
import { guardPresses } from "./table/presses.js";
import { drawResult, setUpResult } from "./table/result.js";
import { soundChange, wakeSounds } from "./table/sounds.js";
import { setUpWasteFan } from "./table/waste-fan.js";
import { narrateChange } from "./text/narration.js";

/** @import { View } from "./host/protocol.js" */

/**
 * @param {View} view
 * @param {View | undefined} previous
 */
function drawTable(view, previous) {
  forgetQuestions();
  setReviewing(false);
  spreadCloth(view.settings.cloth);
  byId("table").classList.toggle("reversed", view.settings.reverse_layering);
  byId("ranks").hidden = !byId("table").classList.toggle("with-ranks", view.settings.show_ranks);
  drawBoard(view.board, view.game_id);
  select();
  setClock(view.elapsed_ms, view.clock_runs);
  narrateChange(view, previous);
  soundChange(view, previous);
  const isNextMove =
    previous?.game_id === view.game_id && view.board.made === previous.board.made + 1;
  showBonuses(isNextMove && view.settings.show_score ? view.board.bonuses : []);
  drawFacts(view);
  drawPanel(view);
  guide(view);
  describeRules(view);
  explainOptions(view);
  void drawResult(view, previous);
  void watchOver(view);
}

function start() {
  onView((view, previous) => keepingFocus(() => drawTable(view, previous)));
  guardPresses();
  addIcons();
  buildBoard();
  illustrateHelp();
  setUpOptions();
  setUpDealChoice();
  setUpChallenges();
  setUpSolving();
  setUpReview();
  setUpCalendar();
  setUpHistory();
  setUpBackup();
  setUpLink();
  setUpResult();
  setUpWasteFan();
  cutDealsShort();
  wakeSounds();
  listenToDialogs();
  listenToPanel();
  listenToPointer();
  listenToKeys();
  startClock();

  // The address is tidied at once, so that a reload resumes the game rather than dealing again.
  const query = location.search.slice(1);
  history.replaceState(history.state, "", location.pathname);
  openTable(query);
  if (wasSolving()) openDialog("solve-dialog");
}

if (!document.body.classList.contains("too-old")) start();
