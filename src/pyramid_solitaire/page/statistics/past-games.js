/** The list of past games, and of each one's tries. */

import { write } from "../host/queue.js";
import { duration } from "../text/times.js";
import { dotted, listed, momentName, t, tn } from "../text/translate.js";
import { perform } from "../ui/actions.js";
import { button, html } from "../ui/dom.js";
import { starsOf } from "../ui/pieces.js";
import { submit } from "../ui/screens.js";
import { RESULTS, resultMark } from "./totals.js";

/** @import { PastGame, Try, View } from "../host/protocol.js" */

/** @type {(game: PastGame, view: View) => HTMLElement} */
export function gameRow(game, view) {
  const { id, best, tries } = game;
  const isInPlay = id === view.game_id ? view.board.status === "playing" : game.is_in_play;
  const verdict = isInPlay && best.result === "not_won" ? t("In play") : RESULTS[best.result];
  const about = html(
    "p",
    { id: `game-${id}` },
    best.stars === null ? resultMark(best.result) : starsOf(best.stars),
    html("b", {}, best.stars === null ? verdict : t("Challenge")),
    " · ",
    dotted([game.deal_name, game.is_replay && t("label|Replay")]),
    html("small", {}, dotted([momentName(game.started_at), best.title, figuresOf(best)])),
  );
  const actions = html(
    "div",
    {},
    choice(about, t("Resume"), () => write("resume", { id })),
    choice(about, t("Replay"), () => write("replay", { id })),
    best.moves
      ? choice(about, t("Review"), () => perform("review", { id, line_id: best.line_id }))
      : "",
  );
  const summary = html("summary", {}, tn("{count} try", "{count} tries", tries.length));
  const list = html("ul", {}, ...tries.map((each, index) => tryRow(id, index, each)));
  return html("li", {}, about, actions, tries.length ? html("details", {}, summary, list) : "");
}

/** @type {(gameId: number, index: number, attempt: Try) => HTMLElement} */
function tryRow(id, index, attempt) {
  const { line_id: line, result, stars } = attempt;
  const text = dotted([
    attempt.is_on_table && t("On the table"),
    result === "not_won" ? attempt.is_stuck && t("Stuck") : stars === null && RESULTS[result],
    attempt.has_other_rules && attempt.title,
    figuresOf(attempt),
  ]);
  const about = html("p", { id: `try-${id}-${index}` }, stars === null ? "" : starsOf(stars), text);
  const actions = html(
    "div",
    {},
    choice(about, t("Resume"), () => write("resume", { id, line_id: line })),
    choice(about, t("Review"), () => perform("review", { id, line_id: line })),
  );
  return html("li", {}, about, actions);
}

/** @param {Try} attempt */
function figuresOf({ score, moves, time_ms: time, stars }) {
  if (stars && !moves) return t("An earlier version did not keep its moves");
  return listed([
    tn("{count} point", "{count} points", score),
    tn("{count} move", "{count} moves", moves),
    duration(time),
  ]);
}

/** @type {(about: HTMLElement, label: string, work: () => unknown) => HTMLElement} */
const choice = (about, label, work) =>
  button(label, () => submit(work), { "aria-describedby": about.id });
