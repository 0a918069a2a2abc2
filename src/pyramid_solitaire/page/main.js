/** Starts the page. Features draw in the order in which they are set up. */

import "./ui/language.js";

import * as board from "./board/view.js";
import * as challenges from "./challenges/view.js";
import * as chooser from "./chooser/view.js";
import * as coach from "./coach/actions.js";
import * as facts from "./facts/view.js";
import * as help from "./help/view.js";
import { openTable } from "./host/connection.js";
import * as input from "./input/view.js";
import * as medals from "./medals/view.js";
import * as message from "./message/view.js";
import * as options from "./options/view.js";
import * as panel from "./panel/view.js";
import * as pause from "./pause/view.js";
import * as result from "./result/view.js";
import * as review from "./review/view.js";
import * as runs from "./runs/view.js";
import * as share from "./share/view.js";
import * as solve from "./solve/view.js";
import * as sounds from "./sounds/view.js";
import * as statistics from "./statistics/view.js";
import * as today from "./today/view.js";
import * as actions from "./ui/actions.js";
import { addIcons } from "./ui/dom.js";
import * as screens from "./ui/screens.js";
import * as waiting from "./waiting/view.js";

const FEATURES = [
  ...[input, board, facts, message, panel, sounds, coach, result, review, pause],
  ...[options, chooser, waiting, challenges, today, medals, runs],
  ...[statistics, share, help, solve],
];

function start() {
  addIcons();
  for (const { setUp } of [...FEATURES, actions, screens]) setUp();
  openTable();
  solve.reopen();
  pause.reopen();
  document.body.dataset.started = "yes";
}

if (!document.documentElement.classList.contains("too-old")) start();
