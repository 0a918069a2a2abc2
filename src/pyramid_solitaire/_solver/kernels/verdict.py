"""Whether a position can be won, by whichever search is exact for it."""

from .board import Board
from .estimate import Estimate
from .frontier import Frontier, Node
from .guide import Guide
from .outcomes import LOST, WON
from .pairing import Search, decide
from .playout import Line, append_playout
from .records import Int32, Record, record
from .walk import start_walk, walk, write_walk


@record
class Solver(Record):
    """All that is kept between slices."""

    board: Board
    search: Search
    estimate: Estimate
    frontier: Frontier
    guide: Guide
    is_walking: int


def settle(solver: Solver, nodes: list[Node], table: list[Int32], family: int, pairs: int) -> int:
    """WON or LOST. After PAUSED or FULL, call again to go on.

    LOST may also mean that `family` cannot win with only these `pairs`. The walk uses any pairs.
    """
    if not solver.is_walking:
        outcome = decide(solver.board, solver.search, family, pairs)
        if outcome != WON or not solver.board.loose:
            return outcome
        solver.is_walking = 1
        start_walk(solver.board, solver.search, solver.guide, solver.frontier)
    outcome = walk(solver.board, solver.search, solver.guide, solver.frontier, nodes, table)
    if outcome in (WON, LOST):
        give_up(solver)
    return outcome


def give_up(solver: Solver) -> None:
    """The next call is for another position."""
    solver.is_walking = solver.search.is_paused = 0


def write_win(solver: Solver, nodes: list[Node], line: Line) -> None:
    if solver.board.loose:
        write_walk(solver.board, solver.search, solver.guide, solver.frontier, nodes, line)
    else:
        line.length = 0
        append_playout(solver.board, solver.search.playout, line)
