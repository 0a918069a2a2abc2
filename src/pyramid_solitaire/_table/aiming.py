"""What the Solve screen advises when the aim is points or cards, with a challenge or without."""

from dataclasses import dataclass

from .._engine.aims import Aim, figure_in_words, figure_of
from .._engine.messages import Message, message, sentences
from .._engine.position import Position
from .._solver.lines import Line
from .._solver.plans import Plan, plan_for
from .._solver.searcher import Searcher


@dataclass(frozen=True)
class Advice:
    summary: Message
    line: Line
    # Whether the most and a win take different lines, so that the player may want the other.
    has_other_line: bool = False


def advice_for(
    searcher: Searcher, position: Position, aim: Aim, need: int | None, *, must_win: bool
) -> Advice:
    plan = plan_for(searcher, position, aim, need, stops_at_need=True)
    if plan.to_need:
        if plan.to_need.is_shortest:
            summary = message("These steps meet the challenge, and no way is shorter.")
        else:
            summary = message("These steps meet the challenge.")
        return Advice(summary, plan.to_need.moves)
    if not plan.is_proved:
        return Advice(_so_far(plan, aim), plan.line_to(plan.best, is_shown=True))
    chosen = (plan.winning if must_win else None) or plan.best
    summary = _the_most(plan, aim) if need is None else _towards(plan, aim, must_win=must_win)
    has_other_line = plan.winning not in (None, plan.best)
    return Advice(summary, plan.line_to(chosen, is_shown=True), has_other_line)


def _so_far(plan: Plan, aim: Aim) -> Message:
    return sentences(
        message("The game can be won.") if plan.can_win else message("The game cannot be won."),
        # Translators: {best} is such as "950 points" or "three 8s".
        message(
            "The search ran out, and its best so far is {best}.",
            best=figure_in_words(plan.best.figure, aim),
        ),
    )


def _the_most(plan: Plan, aim: Aim) -> Message:
    best = figure_in_words(plan.best.figure, aim)
    if plan.winning is None:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("The most is {best}. The game cannot be won.", best=best)
    if plan.winning == plan.best:
        # Translators: {best} is such as "950 points" or "three 8s". A line is a series of moves.
        return message("The most is {best}, and this line wins too.", best=best)
    # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
    return message(
        "The most is {best}, without a win. With a win it is {lesser}.",
        best=best,
        lesser=figure_in_words(plan.winning.figure, aim),
    )


def _towards(plan: Plan, aim: Aim, *, must_win: bool) -> Message:
    """Say what a board gives that is not enough by itself. Figures count from here."""
    now = figure_of(plan.removals.position, aim)
    best = figure_in_words(plan.best.figure - now, aim)
    if plan.winning is None and plan.best.figure == now:
        return message("This board has no more to give, and cannot be cleared.")
    if plan.winning is None:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("This board gives {best} at most, and cannot be cleared.", best=best)
    if plan.winning == plan.best:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("These steps clear the board and give {best}, the most.", best=best)
    lesser = figure_in_words(plan.winning.figure - now, aim)
    if must_win:
        # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
        return message(
            "These steps clear the board and give {lesser}. Without clearing it: {best}.",
            best=best,
            lesser=lesser,
        )
    # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
    return message(
        "These steps give {best}, the most. Clearing the board gives {lesser}.",
        best=best,
        lesser=lesser,
    )
