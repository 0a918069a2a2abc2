"""Many deals from the same start: which can be won, and how a casual player fares in those."""

import ctypes
from typing import Annotated

from ..._engine.layout import DECK_SIZE
from .board import Piles, set_board
from .casual import play_casually
from .frontier import Node
from .outcomes import FULL, PAUSED, UNKNOWN, WON
from .pairing import EVERY_PAIR, forget_blame
from .playout import Line
from .records import Byte, Int32, Record, record
from .verdict import Solver, give_up, settle, write_win

BATCH = 256
BATCH_WITH_LINES = 32
# A deal that needs more than this, some 400 MB, is UNKNOWN too.
_MOST_POSITIONS = 8_000_000


@record
class Entry(Record):
    values: Annotated[list[Byte], DECK_SIZE]
    outcome: Int32  # WON, LOST or UNKNOWN.
    casual_wins: Int32


ENTRY_BYTES = ctypes.sizeof(Entry)


@record
class Batch(Record):
    size: int
    casual_games: int
    trial_games: int  # If the casual player wins none of these, a deal is UNKNOWN, unsearched.
    wants_lines: int
    nodes_each: int  # A deal that needs more is UNKNOWN.
    done: int
    nodes_before: int  # When the deal in hand was begun.
    entries: Annotated[list[Entry], BATCH]


def sift(
    solver: Solver,
    nodes: list[Node],
    table: list[Int32],
    start: Piles,
    batch: Batch,
    lines: list[Line],
) -> int:
    board, search = solver.board, solver.search
    while batch.done < batch.size:
        entry = batch.entries[batch.done]
        set_board(board, start, entry.values)
        if batch.trial_games and not play_casually(board, batch.trial_games):
            outcome = UNKNOWN
        else:
            outcome = settle(solver, nodes, table, 0, EVERY_PAIR)
        if outcome in (PAUSED, FULL):
            is_too_large = solver.is_walking and solver.frontier.positions > _MOST_POSITIONS
            if search.nodes - batch.nodes_before <= batch.nodes_each and not is_too_large:
                return outcome
            outcome = UNKNOWN
            give_up(solver)
        if outcome == WON:
            if batch.wants_lines:
                write_win(solver, nodes, lines[batch.done])
            entry.casual_wins = play_casually(board, batch.casual_games)
            # A casual game takes about as long as a node.
            search.pause_at -= batch.casual_games
        entry.outcome = outcome
        forget_blame(search)
        batch.done, batch.nodes_before = batch.done + 1, search.nodes
    return WON
