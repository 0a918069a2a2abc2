"""The public face of the solver."""

from dataclasses import dataclass
from functools import cache
from threading import Event
from typing import Literal

from .._engine.errors import PyramidError
from .._engine.moves import Move
from .._engine.position import Position
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.runtime import Runtime
from .._solver.searcher import Searcher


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
    return (
        Solution(verdict="unwinnable") if line is None else Solution(verdict="winnable", moves=line)
    )
