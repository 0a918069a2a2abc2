"""The public face of the solver."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Event

from .._coach.solving import Verdict
from .._engine.aims import parse_aim
from .._engine.errors import PyramidError
from .._engine.moves import Move
from .._engine.position import Position, is_as_dealt
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.lines import Line
from .._solver.prospects import Prospect, prospect_for
from .._solver.runtime import Runtime
from .._solver.searcher import QUICK_DEALS, Searcher
from .._solver.short_lines import QUICK_MEGABYTES, short_line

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
    # With `most`: the highest figure, win or not; and the same over winning lines.
    best: int | None = None
    best_winning: int | None = None
    best_winning_moves: tuple[Move, ...] = ()
    # With `need`: whether `moves` gets that many more. If not, it gets the most.
    reached: bool | None = None
    # Whether `moves` is proved to be a shortest win, or a shortest way to `need`.
    is_shortest: bool = False
    # Whether a budget ran out. Whatever is given is still proved, but `moves` may not be the best.
    ran_out: bool = False
    # In place of `best`, if a budget ran out: the highest figure of any line found.
    best_so_far: int | None = None


UNKNOWN = Solution(verdict="unknown", ran_out=True)
_UNWINNABLE = Solution(verdict="unwinnable")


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
    need: int | None = None,
    seconds: float = DEFAULT_SECONDS,
    megabytes: float = DEFAULT_MEGABYTES,
    cancel: Event | None = None,
) -> Solution:
    """Decide whether `position` can be won by a player who knows every card.

    "unwinnable" is a proof. With `shortest`, no win has fewer moves than the one returned.
    `most` is "points" or a rank: the line then gets the most of them, and `shortest` only rids it
    of needless moves. With `need` too, it gets that many more in the fewest moves, if it can.
    If `seconds` or `megabytes` run out, or `cancel` is set, the result has `ran_out`, and what was
    proved by then: a verdict or "unknown", and the best line so far.
    The search releases the GIL, and any number of threads may solve at once.
    """
    if not isinstance(position, Position):
        raise TypeError("solve takes a Position, such as Position(deal) or game.position.")
    if not (seconds >= 0 and megabytes >= 0):
        raise PyramidError("A budget of seconds or megabytes cannot be negative.")
    if need is not None and (most is None or not isinstance(need, int) or need < 0):
        raise PyramidError("need is a whole number from 0 up, and most says of what.")
    is_cancelled = None if cancel is None else cancel.is_set
    searcher = Searcher(
        runtime(), Budget(seconds=seconds, megabytes=megabytes, is_cancelled=is_cancelled)
    )
    try:
        if most is not None:
            room = room_to_shorten(shortest=shortest)
            prospect = prospect_for(searcher, position, parse_aim(most), need, megabytes=room)
            return solution_from(prospect, is_shown=shortest)
        if not shortest:
            return solution_of(searcher.winning_line(position))
        return short_win(searcher, position, shortest=True)
    except (OutOfBudgetError, MemoryError):
        return UNKNOWN


def short_win(searcher: Searcher, position: Position, *, shortest: bool) -> Solution:
    found = short_line(searcher, position, megabytes=room_to_shorten(shortest=shortest))
    if found is None:
        return solution_of(None)
    return Solution(
        verdict="winnable",
        moves=found.moves,
        is_shortest=found.is_shortest,
        ran_out=shortest and not found.is_shortest,
    )


def room_to_shorten(*, shortest: bool) -> float:
    """Return the megabytes that a search for a shorter line may take, within its budget."""
    return math.inf if shortest else QUICK_MEGABYTES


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


def solution_from(prospect: Prospect, *, is_shown: bool) -> Solution:
    best, winning = prospect.best, prospect.winning
    winning_moves = prospect.line_to(winning, is_shown=is_shown) if winning else ()
    if prospect.to_need:
        moves = prospect.to_need.moves
    else:
        moves = winning_moves if best == winning else prospect.line_to(best, is_shown=is_shown)
    return Solution(
        verdict="winnable" if prospect.can_win else "unwinnable",
        moves=moves,
        best=best.figure if prospect.is_proved else None,
        best_winning=winning.figure if winning else None,
        best_winning_moves=winning_moves,
        reached=prospect.is_reached,
        is_shortest=bool(prospect.to_need and prospect.to_need.is_shortest),
        ran_out=prospect.ran_out,
        best_so_far=None if prospect.is_proved else best.figure,
    )


def solution_of(line: Line | None) -> Solution:
    if line is None:
        return _UNWINNABLE
    return Solution(verdict="winnable", moves=line)
