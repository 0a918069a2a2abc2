"""The public face of the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Event

from .._coach.solving import Verdict
from .._engine.aims import Aim, parse_aim
from .._engine.errors import PyramidError
from .._engine.moves import Move
from .._engine.position import Position, is_as_dealt
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.lines import Line
from .._solver.most import Best
from .._solver.most import most as most_of
from .._solver.runtime import Runtime
from .._solver.searcher import QUICK_DEALS, Searcher
from .._solver.short_lines import short_line

# Time enough for any deal that `quick_lines` settles.
_QUICK_SECONDS = 0.1
_UNSUPPORTED = (
    "Pyramid cannot run on this computer, because its solver (wasmtime) needs Linux, macOS or"
    " Windows on 64-bit x86 or ARM."
)


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A verdict, and for a winnable position a line that the engine has replayed to a win."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    # With `most`: the figure that `moves` reaches, win or not; and the same over winning lines.
    best: int | None = None
    best_winning: int | None = None
    best_winning_moves: tuple[Move, ...] = ()


@cache
def runtime() -> Runtime:
    # Importing the package loads no wasmtime: that takes a moment, and a browser has none.
    try:
        from .wasm import WasmtimeInstance
    except (RuntimeError, OSError) as error:
        raise OSError(_UNSUPPORTED) from error
    return Runtime(WasmtimeInstance)


def solve(
    position: Position,
    *,
    shortest: bool = False,
    most: str | None = None,
    seconds: float = DEFAULT_SECONDS,
    megabytes: float = DEFAULT_MEGABYTES,
    cancel: Event | None = None,
) -> Solution:
    """Decide whether `position` can be won by a player who knows every card.

    "unwinnable" is a proof. "unknown" means that `seconds` or `megabytes` ran out, or that
    `cancel` was set. With `shortest`, no win has fewer moves than the one returned.
    `most` is "points" or a rank: the line then gets the most of them, and `shortest` only rids it
    of needless moves.
    The search releases the GIL, and any number of threads may solve at once.
    """
    if not isinstance(position, Position):
        raise TypeError("solve takes a Position, such as Position(deal) or game.position.")
    if not (seconds >= 0 and megabytes >= 0):
        raise PyramidError("A budget of seconds or megabytes cannot be negative.")
    is_cancelled = None if cancel is None else cancel.is_set
    searcher = Searcher(
        runtime(), Budget(seconds=seconds, megabytes=megabytes, is_cancelled=is_cancelled)
    )
    try:
        if most is not None:
            return with_most(searcher, position, parse_aim(most), is_shown=shortest)
        line = searcher.shortest_line(position) if shortest else searcher.winning_line(position)
    except (OutOfBudgetError, MemoryError):
        return Solution(verdict="unknown")
    return solution_of(line)


def solve_each(
    starts: Sequence[Position], *, shortest: bool, seconds: float, megabytes: float
) -> Iterator[list[Solution]]:
    """`solve` for positions under one rule set, in order, in whatever runs are ready."""
    for first in range(0, len(starts), QUICK_DEALS):
        some, quick = starts[first : first + QUICK_DEALS], {}
        rules = some[0].rules
        # A call into the solver costs as much as a verdict, so quick deals share one.
        if not shortest and seconds >= _QUICK_SECONDS and all(map(is_as_dealt, some)):
            quick = Searcher(runtime()).quick_lines(rules, [start.deal for start in some])
        ready: list[Solution] = []
        for index, start in enumerate(some):
            if index in quick:
                ready.append(solution_of(quick[index]))
            else:
                yield [
                    *ready,
                    solve(start, shortest=shortest, seconds=seconds, megabytes=megabytes),
                ]
                ready = []
        if ready:
            yield ready


def with_most(searcher: Searcher, position: Position, aim: Aim, *, is_shown: bool) -> Solution:
    def line_to(best: Best) -> Line:
        if is_shown:
            found = short_line(searcher, position, best.places)
            return found.moves if found else ()
        return searcher.winning_line(position, best.places) or ()

    found = most_of(searcher, position, aim)
    moves = line_to(found.best)
    if found.winning is None:
        return Solution(verdict="unwinnable", moves=moves, best=found.best.figure)
    return Solution(
        verdict="winnable",
        moves=moves,
        best=found.best.figure,
        best_winning=found.winning.figure,
        best_winning_moves=moves if found.winning == found.best else line_to(found.winning),
    )


def solution_of(line: Line | None) -> Solution:
    if line is None:
        return Solution(verdict="unwinnable")
    return Solution(verdict="winnable", moves=line)
