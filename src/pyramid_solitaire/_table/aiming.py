"""What the Solve screen advises when the aim is points or cards, with a challenge or without."""

from dataclasses import dataclass

from .._engine.aims import Aim, figure_in_words, figure_of
from .._engine.messages import Message, message, sentences
from .._engine.position import Position
from .._solver.lines import Line
from .._solver.prospects import Prospect, prospect_for
from .._solver.searcher import Searcher


@dataclass(frozen=True)
class AimedLine:
    summary: Message
    line: Line
    # Whether the most and a win take different lines, so that the player may want the other.
    has_other_line: bool = False


def advice_for(
    searcher: Searcher, position: Position, aim: Aim, need: int | None, *, must_win: bool
) -> AimedLine:
    prospect = prospect_for(searcher, position, aim, need, stops_at_need=True)
    if prospect.to_need:
        if prospect.to_need.is_shortest:
            summary = message("These steps meet the challenge, and no way is shorter.")
        else:
            summary = message("These steps meet the challenge.")
        return AimedLine(summary, prospect.to_need.moves)
    chosen = (prospect.winning if must_win else None) or prospect.best
    # A challenge counts from here, and the most from the start of the deal.
    before = 0 if need is None else figure_of(position, aim)
    if not prospect.is_proved:
        summary = _so_far(prospect, figure_in_words(chosen.figure - before, aim))
    else:
        summary = (
            _the_most(prospect, aim) if need is None else _towards(prospect, aim, must_win=must_win)
        )
    has_other_line = prospect.winning is not None and prospect.winning.figure < prospect.best.figure
    return AimedLine(summary, prospect.line_to(chosen, is_shown=True), has_other_line)


def _so_far(prospect: Prospect, best: Message) -> Message:
    return sentences(
        message("The game can be won.") if prospect.can_win else message("The game cannot be won."),
        message("This board is not enough.") if prospect.is_reached is False else None,
        # Translators: {best} is such as "950 points" or "three 8s".
        message("The search ran out, and its best so far is {best}.", best=best),
    )


def _the_most(prospect: Prospect, aim: Aim) -> Message:
    best = figure_in_words(prospect.best.figure, aim)
    if prospect.winning is None:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("The most is {best}. The game cannot be won.", best=best)
    if prospect.winning == prospect.best:
        # Translators: {best} is such as "950 points" or "three 8s". A line is a series of moves.
        return message("The most is {best}, and this line wins too.", best=best)
    # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
    return message(
        "The most is {best}, without a win. With a win it is {lesser}.",
        best=best,
        lesser=figure_in_words(prospect.winning.figure, aim),
    )


def _towards(prospect: Prospect, aim: Aim, *, must_win: bool) -> Message:
    """Say what a board gives that is not enough by itself. Figures count from here."""
    now = figure_of(prospect.removals.position, aim)
    best = figure_in_words(prospect.best.figure - now, aim)
    if prospect.winning is None and prospect.best.figure == now:
        return message("This board has no more to give, and cannot be cleared.")
    if prospect.winning is None:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("The most from here is {best}. The board cannot be cleared.", best=best)
    if prospect.winning == prospect.best:
        # Translators: {best} is such as "950 points" or "three 8s".
        return message("The most from here is {best}, and it clears the board.", best=best)
    lesser = figure_in_words(prospect.winning.figure - now, aim)
    if must_win:
        # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
        return message(
            "These steps clear the board and give {lesser}. The most from here is {best}.",
            best=best,
            lesser=lesser,
        )
    # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
    return message(
        "The most from here is {best}. Clearing the board gives {lesser}.",
        best=best,
        lesser=lesser,
    )
