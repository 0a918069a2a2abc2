"""A* over single moves, for a shortest way to the goal."""

from ..._engine.layout import EVERY_PLACE, TALON
from .board import Board, may_regroup, removals_owed, stock_top, uncovered
from .estimate import (
    EVERY_WIN,
    NO_WIN,
    Estimate,
    families_of,
    forget_offers,
    is_one_offer_taken,
    members_in,
    moves_left,
    wins_making,
)
from .frontier import (
    INDEX,
    NONE,
    Frontier,
    Node,
    add_node,
    first_waiting,
    is_full,
    is_over,
    is_ready,
    list_removals,
    slot_of,
    talon_of,
)
from .outcomes import FULL, LOST, PAUSED, WON
from .records import Int32
from .talon import Talon, can_turn, has_stock, tops_of, turned


def expand(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    steps: int,
) -> int:
    """Take up to `steps`. LOST if no line has fewer moves than the frontier has buckets.

    After FULL, call again with more `nodes` and a `table` of twice as many slots.
    """
    for _ in range(steps):
        if is_full(frontier, nodes):
            return FULL
        if not is_ready(board, frontier, nodes, table):
            continue
        index = first_waiting(frontier)
        if index == NONE:
            return LOST
        node, left = nodes[index], nodes[index].key & EVERY_PLACE
        frontier.buckets[frontier.bound] = node.next
        if node.moves < 0:
            continue
        if not left & board.goal and removals_owed(board, left) <= 0:
            frontier.winner = index
            return WON
        if not is_over(board, left):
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
    free = uncovered(board, left)
    ready = fresh = free | tops
    stock = stock_top(left, talon[0]) if board.is_stock_open else 0

    # In every game, a removal that takes no card just turned up could have come before the turn,
    # in a line no longer than this one. The parent is expanded too, so that line is not missed.
    if nodes[index].has_turned:
        fresh = stock if board.is_stock_open else tops

    # Until they go, other cards are only in the way: a line stays legal, and gets no longer, if
    # their removal is brought forward. These may end the game too soon, or regroup the next pass.
    delicate = board.ending | (TALON if may_regroup(board, talon[1]) else 0)
    may_turn, choices = can_turn(left, talon), 0
    forget_offers(estimate)
    for found in range(list_removals(board, frontier, left, ready, fresh)):
        gone = frontier.removals[found]
        wins = wins_making(estimate, families, gone)
        if wins == NO_WIN:
            continue
        frontier.removals[choices] = gone
        choices += 1
        if gone & delicate or not gone & (board.goal | stock):
            continue
        # So a removal that every win makes is made now, and nothing else is tried.
        if wins == EVERY_WIN and gone & board.goal:
            frontier.removals[0], choices, may_turn = gone, 1, False
            break
        # And there is no turn if each win makes one of them, or has no other use for the stock's
        # top: removing that costs the same as drawing it.
        if wins == EVERY_WIN or is_one_offer_taken(estimate, families, gone):
            may_turn = False

    for choice in range(choices):
        gone = frontier.removals[choice]
        rest = families ^ members_in(estimate, gone)
        _add(board, estimate, frontier, nodes, table, index, left ^ gone, talon, rest, 1)
    if may_turn:
        after, turns = _turned_to_a_choice(board, estimate, frontier, left, talon, free, families)
        if turns:
            _add(board, estimate, frontier, nodes, table, index, left, after, families, turns)


def _turned_to_a_choice(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    left: int,
    talon: Talon,
    free: int,
    families: int,
) -> tuple[Talon, int]:
    """Until a removal comes up or a pass begins, and after how many turns: 0 if neither does.

    Between those there is nothing to choose, so the positions need no nodes.
    """
    turns = 0
    while can_turn(left, talon):
        is_redeal = not has_stock(left, talon)
        talon, turns = turned(board, left, talon), turns + 1
        if is_redeal:
            return talon, turns
        tops = tops_of(board, left, talon)
        fresh = stock_top(left, talon[0]) if board.is_stock_open else tops
        for found in range(list_removals(board, frontier, left, free | tops, fresh)):
            if wins_making(estimate, families, frontier.removals[found]) != NO_WIN:
                return talon, turns
    return talon, 0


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
    cost: int,
) -> None:
    moves, rest = nodes[parent].moves + cost, moves_left(board, estimate, left, talon, families)
    if moves + rest >= frontier.bucket_count:
        return
    slot, mark = slot_of(frontier, nodes, table, left, talon)
    if table[slot] != NONE:
        known = nodes[table[slot] & INDEX]
        if known.moves <= moves:
            return
        known.moves = -known.moves
    total = max(moves + rest, frontier.bound)
    table[slot] = mark | add_node(frontier, nodes, left, talon, parent, moves, total)
