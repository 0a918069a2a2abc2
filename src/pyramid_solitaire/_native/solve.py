"""The public face of the solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Event
from typing import Literal

from .._engine.errors import PyramidError
from .._engine.moves import Move
from .._engine.position import Position, is_as_dealt
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.lines import Line
from .._solver.runtime import Runtime
from .._solver.searcher import QUICK_DEALS, Searcher

# Time enough for any deal that `quick_lines` settles.
_QUICK_SECONDS = 0.1


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A verdict, and for a winnable position a line that the engine has replayed to a win."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: tuple[Move, ...] = ()


@cache
def runtime() -> Runtime:
    # Importing the package loads no wasmtime: that takes a moment, and a browser has none.
    from .wasm import WasmtimeInstance

    return Runtime(WasmtimeInstance)


def solve(
    position: Position,
    *,
    shortest: bool = False,
    seconds: float = DEFAULT_SECONDS,
    megabytes: float = DEFAULT_MEGABYTES,
    cancel: Event | None = None,
) -> Solution:
    """Decide whether `position` can be won by a player who knows every card.

    "unwinnable" is a proof. "unknown" means that `seconds` or `megabytes` ran out, or that
    `cancel` was set. With `shortest`, no win has fewer moves than the one returned.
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
        line = searcher.shortest_line(position) if shortest else searcher.winning_line(position)
    except (OutOfBudgetError, MemoryError):
        return Solution(verdict="unknown")
    return _solution(line)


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
                ready.append(_solution(quick[index]))
            else:
                yield [
                    *ready,
                    solve(start, shortest=shortest, seconds=seconds, megabytes=megabytes),
                ]
                ready = []
        if ready:
            yield ready


def _solution(line: Line | None) -> Solution:
    if line is None:
        return Solution(verdict="unwinnable")
    return Solution(verdict="winnable", moves=line)
