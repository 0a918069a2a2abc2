"""The one function that the WebAssembly file exports, and the memory that it works in.

Memory holds the module's own stack and constants, then the `Workspace`, then the nodes and the
table of a shortest search. Only those last two grow.
"""

import ctypes
from typing import Annotated

from .board import Board, Piles, Values, set_board
from .estimate import Estimate, fill_estimate, start_estimate
from .outcomes import PAUSED, WON
from .pairing import Search, decide, forget_blame
from .playout import Line, write_line
from .records import Int32, Record, record
from .sampling import Sample, start_sample, take_sample
from .shortest import Frontier, Node, expand, start_frontier
from .sifting import BATCH_WITH_LINES, Batch, sift

DECIDE, SHORTEST, SIFT, SAMPLE = range(4)

# A step of the shortest search is this much quicker than a node of the pairing search.
_STEPS_A_NODE = 5


@record
class Task(Record):
    job: int
    nodes_a_slice: int
    piles: Piles
    overlap: int
    open_sides: int
    family: int  # For DECIDE: this family may use only these pairs.
    pairs: int
    is_begun: int
    values: Values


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
    # What the kernels keep between slices.
    board: Board
    search: Search
    estimate: Estimate
    frontier: Frontier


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
    work.search.pause_at = work.search.nodes + work.task.nodes_a_slice
    work.report.outcome = _slice(work, nodes, table)
    work.report.nodes = work.search.nodes


def _begin(work: Workspace) -> None:
    task, board = work.task, work.board
    task.is_begun = 1
    work.search.nodes = work.search.is_paused = 0
    forget_blame(work.search)
    board.overlap, board.open_sides = task.overlap, task.open_sides
    set_board(board, task.piles, task.values)
    if task.job == SHORTEST:
        start_estimate(work.estimate)
        start_frontier(work.frontier)
    elif task.job == SAMPLE:
        start_sample(work.sample, task.values)


def _slice(work: Workspace, nodes: list[Node], table: list[Int32]) -> int:
    task, board, search = work.task, work.board, work.search
    if task.job == SIFT:
        return sift(board, search, task.piles, work.batch, work.lines)
    if task.job == SAMPLE:
        return take_sample(board, search, task.piles, task.values, work.sample)
    if task.job == SHORTEST:
        if not fill_estimate(board, search, work.estimate):
            return PAUSED
        steps = task.nodes_a_slice * _STEPS_A_NODE
        return expand(board, work.estimate, work.frontier, nodes, table, work.lines[0], steps)
    outcome = decide(board, search, task.family, task.pairs)
    if outcome == WON:
        write_line(board, search.playout, work.lines[0])
    return outcome
