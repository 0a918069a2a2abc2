"""A* over single moves, for a shortest way to the goal."""

from ..._engine.layout import EVERY_PLACE, PYRAMID
from .board import Board, may_regroup, stock_top, uncovered
from .estimate import HOPELESS, Estimate, families_of, family_bits, moves_left
from .frontier import (
    INDEX,
    NONE,
    Frontier,
    Node,
    add_node,
    is_dead_end,
    is_full,
    is_ready,
    list_removals,
    slot_of,
    talon_of,
)
from .outcomes import FULL, PAUSED, WON
from .records import Int32
from .talon import Talon, can_turn, tops_of, turned


def expand(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    steps: int,
) -> int:
    """Take up to `steps` in a position that can be won.

    After FULL, call again with more `nodes` and a `table` of twice as many slots.
    """
    for _ in range(steps):
        if is_full(frontier, nodes):
            return FULL
        if not is_ready(board, frontier, nodes, table):
            continue
        while frontier.buckets[frontier.bound] == NONE:
            frontier.bound += 1
        index = frontier.buckets[frontier.bound]
        node = nodes[index]
        frontier.buckets[frontier.bound] = node.next
        if node.moves < 0 or is_dead_end(board, node.key & EVERY_PLACE):
            continue
        if not node.key & board.goal:
            frontier.winner = index
            return WON
        _add_children(board, estimate, frontier, nodes, table, index)
    return PAUSED


def _add_children(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    index: int,
) -> None:
    left, talon = nodes[index].key & EVERY_PLACE, talon_of(nodes, index)
    families, tops = families_of(estimate, left), tops_of(board, left, talon)
    ready = fresh = uncovered(board, left) | tops
    stock = stock_top(left, talon[0]) if board.is_stock_open else 0

    # A King that has to go costs one move whenever it goes, and is only in the way until then.
    # That fails for one in the talon while it may regroup the next pass.
    kings = ready & board.kings & board.goal & ~board.ending
    kings &= PYRAMID if may_regroup(board, talon[1]) else EVERY_PLACE
    if kings:
        king = kings & -kings
        _add(board, estimate, frontier, nodes, table, index, left ^ king, talon, families)
        return

    # In every game, a removal that takes no card just turned up could have come before the turn,
    # in a line no longer than this one. The parent is expanded too, so that line is not missed.
    if nodes[index].has_turned:
        before = talon_of(nodes, nodes[index].parent)
        fresh = stock if board.is_stock_open else tops & ~tops_of(board, left, before)
    for found in range(list_removals(board, frontier, left, ready, fresh)):
        gone = frontier.removals[found]
        rest = families ^ family_bits(estimate, gone)
        _add(board, estimate, frontier, nodes, table, index, left ^ gone, talon, rest)

    # Removing a King from an open stock does all that drawing it would.
    if can_turn(left, talon) and not stock & board.kings:
        after = turned(board, left, talon)
        _add(board, estimate, frontier, nodes, table, index, left, after, families)


def _add(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    parent: int,
    left: int,
    talon: Talon,
    families: int,
) -> None:
    moves, rest = nodes[parent].moves + 1, moves_left(board, estimate, left, talon, families)
    if rest >= HOPELESS:
        return
    slot, mark = slot_of(frontier, nodes, table, left, talon)
    if table[slot] != NONE:
        known = nodes[table[slot] & INDEX]
        if known.moves <= moves:
            return
        known.moves = -known.moves
    total = max(moves + rest, frontier.bound)
    table[slot] = mark | add_node(frontier, nodes, left, talon, parent, moves, total)
