"""The one function that the WebAssembly file exports, and the memory that it works in.

Memory holds the module's own stack and constants, then the `Workspace`, then the nodes and the
table of a search over moves. Only those last two grow.
"""

import ctypes
from typing import Annotated

from .board import MOST_DEAD_SETS, Piles, Shape, Values, set_board, set_shape
from .frontier import Node, start_frontier, trace_line
from .order import start_order
from .outcomes import PAUSED, WON
from .pairing import forget_blame
from .playout import Line
from .records import Int32, Record, record
from .sampling import Sample, start_sample, take_sample
from .shortest import expand
from .sifting import BATCH_WITH_LINES, Batch, sift
from .usable import fill_estimate, start_estimate
from .verdict import Solver, give_up, settle, write_win

DECIDE, SHORTEST, SIFT, SAMPLE = range(4)

# A step of the shortest search is this much quicker than a node of the pairing search.
_STEPS_A_NODE = 5


@record
class Task(Record):
    job: int
    nodes_a_slice: int
    piles: Piles
    shape: Shape
    values: Values
    pairs: int  # For DECIDE: the only ones that `family` may use.
    most_moves: int  # For SHORTEST.
    family: int
    # `Board` explains these.
    quota: int
    spare_redeals: int
    dead_sets: int
    dead: Annotated[list[int], MOST_DEAD_SETS]
    is_begun: int


@record
class Report(Record):
    outcome: int
    nodes: int


@record
class Workspace(Record):
    # What the driver writes or reads.
    task: Task
    report: Report
    lines: Annotated[list[Line], BATCH_WITH_LINES]  # A task for one position uses the first.
    batch: Batch
    sample: Sample
    room: int  # How many nodes the memory holds.
    solver: Solver


PAGE_BYTES = 65_536
WORKSPACE_AT = 2 * PAGE_BYTES
NODES_AT = WORKSPACE_AT + ctypes.sizeof(Workspace)
NODE_BYTES = ctypes.sizeof(Node)
SLOTS_A_NODE = 2
BYTES_A_NODE = NODE_BYTES + (SLOTS_A_NODE * ctypes.sizeof(ctypes.c_int32))


def run(work: Workspace, nodes: list[Node], table: list[Int32]) -> None:
    """Do one slice of the task. While the outcome is PAUSED, run again to go on."""
    if not work.task.is_begun:
        _begin(work)
    search = work.solver.search
    search.pause_at = search.nodes + work.task.nodes_a_slice
    work.report.outcome = _slice(work, nodes, table)
    work.report.nodes = search.nodes


def _begin(work: Workspace) -> None:
    task, solver = work.task, work.solver
    task.is_begun, solver.search.nodes = 1, 0
    give_up(solver)
    forget_blame(solver.search)
    set_shape(solver.board, task.shape)
    set_shape(solver.guide.board, task.shape)
    set_board(solver.board, task.piles, task.values)
    solver.board.quota, solver.board.dead_sets = task.quota, task.dead_sets
    solver.board.spare_redeals = task.spare_redeals
    for index in range(task.dead_sets):
        solver.board.dead[index] = task.dead[index]
    if task.job == SHORTEST:
        # The estimate counts the goal's cards, so it gains from knowing all that must go.
        start_order(solver.board, solver.search.levels[0].order)
        solver.board.goal = solver.search.levels[0].order.required
        start_estimate(solver.estimate)
        start_frontier(solver.frontier, task.most_moves + 1)
    elif task.job == SAMPLE:
        start_sample(work.sample, task.values)


def _slice(work: Workspace, nodes: list[Node], table: list[Int32]) -> int:
    task, solver = work.task, work.solver
    if task.job == SIFT:
        return sift(solver, nodes, table, task.piles, work.batch, work.lines)
    if task.job == SAMPLE:
        return take_sample(solver, nodes, table, task.piles, task.values, work.sample)
    if task.job == SHORTEST:
        if not fill_estimate(solver.board, solver.search, solver.estimate):
            return PAUSED
        steps = task.nodes_a_slice * _STEPS_A_NODE
        outcome = expand(solver.board, solver.estimate, solver.frontier, nodes, table, steps)
        if outcome == WON:
            trace_line(solver.board, solver.frontier, nodes, work.lines[0])
        return outcome
    outcome = settle(solver, nodes, table, task.family, task.pairs)
    if outcome == WON:
        write_win(solver, nodes, work.lines[0])
    return outcome
