"""Lines fit to show a person: the shortest if that comes quickly, and never a needless move."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .._engine.moves import Move
from .._engine.position import Position, packed, turns_from
from .budget import OutOfBudgetError
from .lines import Line, Written, moves_in, replayed
from .searcher import Searcher

# Half a second of search or so. In memory, so that a slow machine gives the same line.
QUICK_MEGABYTES = 50


@dataclass(frozen=True)
class ShortLine:
    moves: Line
    # Whether no line that removes the same cards is shorter.
    is_shortest: bool


def short_line(
    searcher: Searcher,
    start: Position,
    places: int | None = None,
    megabytes: float = QUICK_MEGABYTES,
) -> ShortLine | None:
    """One that removes the cards at `places`, or by default wins. None if there is none."""
    written = searcher.any_line(start, places)
    return None if written is None else shortened(searcher, start, written, places, megabytes)


def shortened(
    searcher: Searcher,
    start: Position,
    written: Written,
    places: int | None,
    megabytes: float = QUICK_MEGABYTES,
) -> ShortLine:
    """From a line that has been found. If the budget runs out, that one is tidied."""
    try:
        shorter = searcher.within(megabytes).shorter_line(
            start, places, fewer_than=moves_in(written)
        )
    except OutOfBudgetError:
        now, line = packed(start), replayed(start, written, places)
        wanted = now.cards_at(now.goal if places is None else places)
        return ShortLine(tidied(start, line, lambda end: end.discard >= wanted), is_shortest=False)
    return ShortLine(replayed(start, written, places) if shorter is None else shorter, True)


def tidied(start: Position, line: Line, is_enough: Callable[[Position], bool]) -> Line:
    """Without each removal that it can do without, and with no turn before one is needed."""
    removals, tidy = [move for move in line if move.cards], line
    # Leaving one out may make an earlier one needless, so the last is looked at first.
    for spare in (None, *reversed(removals)):
        fewer = [move for move in removals if move != spare]
        played = _with_turns(start, fewer)
        if played and is_enough(played[1]) and len(played[0]) <= len(tidy):
            removals, tidy = fewer, played[0]
    return tidy


def _with_turns(position: Position, removals: Iterable[Move]) -> tuple[Line, Position] | None:
    line: list[Move] = []
    for removal in removals:
        turns = turns_from(position)
        while removal not in position.legal_moves():
            if (turned := next(turns, None)) is None:
                return None
            line.append(turned[0])
            position = turned[1]
        line.append(removal)
        position = position.play(removal)
    return tuple(line), position
