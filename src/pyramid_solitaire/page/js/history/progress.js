/** Progress, in the Statistics dialog. Games are studied one by one for as long as it is open. */

import { askPatiently } from "../coach/ask.js";
import { byId, html, namedFigures } from "../dom.js";
import { request } from "../host/host.js";
import { enqueue, report } from "../host/queue.js";
import { counted, figure } from "../text/words.js";

/** @import { Progress } from "../host/protocol.js" */

const NOTE = "The share of your chances that you kept, where a choice mattered.";

let isStudying = false;

export async function drawProgress() {
  const progress = await request("progress", {});
  draw(progress);
  if (progress.games_to_study && !isStudying) void studyNext().catch(report);
}

async function studyNext() {
  const isOpen = () => byId("statistics-dialog", HTMLDialogElement).open;
  isStudying = true;
  // The dialog is filled before it opens.
  await enqueue(() => {});
  const answer = await askPatiently("progress/study", {}, isOpen);
  isStudying = false;
  if (answer === undefined) byId("progress-note").textContent = NOTE;
  else if (isOpen()) await drawProgress();
}

/** @param {Progress} progress */
function draw(progress) {
  const { accuracies, accuracy, weakness, games_to_study: waiting } = progress;
  const percents = accuracies.map((share) => `${Math.round(share * 100)}%`);
  const bars = percents.map((percent) => {
    const bar = html("i", { title: percent });
    bar.style.height = percent;
    return bar;
  });
  byId("accuracies").replaceChildren(...bars);
  byId("accuracies").ariaLabel = `Accuracy of each game, oldest first: ${percents.join(", ")}`;
  const figures = namedFigures({
    Accuracy: accuracy ?? "–",
    "Puzzles solved": figure(progress.puzzles_solved),
    "Puzzle level": figure(progress.puzzle_level),
    "Blunders to solve": figure(progress.puzzles_waiting),
  });
  byId("progress-figures").replaceChildren(...figures);
  byId("progress-note").textContent = waiting ? `Weighing ${counted(waiting, "more game")}…` : NOTE;
  const title = weakness && html("b", {}, `Your commonest slip: ${weakness.title.toLowerCase()}. `);
  byId("weakness").replaceChildren(title ?? "", weakness?.tip ?? "");
}
