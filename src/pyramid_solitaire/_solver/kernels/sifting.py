"""Many deals from the same start: which can be won, and how a casual player fares in those."""

import ctypes
from typing import Annotated

from ..._engine.layout import DECK_SIZE
from .board import Board, Piles, set_board
from .casual import play_casually
from .outcomes import PAUSED, UNKNOWN, WON
from .pairing import EVERY_PAIR, Search, decide, forget_blame
from .playout import Line, write_line
from .records import Byte, Int32, Record, record

BATCH = 256
BATCH_WITH_LINES = 32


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


def sift(board: Board, search: Search, start: Piles, batch: Batch, lines: list[Line]) -> int:
    while batch.done < batch.size:
        entry = batch.entries[batch.done]
        set_board(board, start, entry.values)
        if batch.trial_games and not play_casually(board, batch.trial_games):
            outcome = UNKNOWN
        else:
            outcome = decide(board, search, 0, EVERY_PAIR)
        if outcome == PAUSED:
            if search.nodes - batch.nodes_before <= batch.nodes_each:
                return PAUSED
            outcome, search.is_paused = UNKNOWN, 0
        if outcome == WON:
            if batch.wants_lines:
                write_line(board, search.playout, lines[batch.done])
            entry.casual_wins = play_casually(board, batch.casual_games)
            # A casual game takes about as long as a node.
            search.pause_at -= batch.casual_games
        entry.outcome = outcome
        forget_blame(search)
        batch.done, batch.nodes_before = batch.done + 1, search.nodes
    return WON
