"""A* over single moves, for a shortest win. Positions are compared whole, never by hash alone."""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID_SIZE, TALON
from .bits import below, lowest, only
from .board import MOST_MOVES, Board, after_redeal, available, stock_top, within_reach
from .estimate import HOPELESS, Estimate, family_bits, moves_left
from .outcomes import FULL, PAUSED, WON
from .playout import DRAW, LONGEST_LINE, REDEAL, Line, write_move
from .records import Int16, Int32, Record, record

NONE = 0  # Node 0 is unused, so that a zeroed table is empty.
_REDEALS_SHIFT = DECK_SIZE + 5
_SLOTS_WIPED_A_STEP = 64


@record
class Node(Record):
    key: int  # The whole position: cards left, top, redeals.
    families: int
    parent: Int32
    next: Int32  # In its bucket.
    moves: Int16  # From the start; -1 once a shorter way here is known.


@record
class Frontier(Record):
    size: int
    bound: int  # No win is shorter than this.
    table_length: int
    wiped: int  # The slots before this one have been emptied since the table last moved.
    indexed: int  # The nodes before this one are in the table.
    children: Annotated[list[int], MOST_MOVES]
    buckets: Annotated[list[Int32], LONGEST_LINE]  # A stack of nodes for each estimated total.


def start_frontier(frontier: Frontier) -> None:
    frontier.size = frontier.bound = frontier.table_length = 0
    for total in range(LONGEST_LINE):
        frontier.buckets[total] = NONE


def expand(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    line: Line,
    steps: int,
) -> int:
    """Take up to `steps` in a position that can be won. WON leaves the moves in `line`.

    After FULL, call again with more `nodes` and a `table` of twice as many slots.
    """
    if frontier.size + MOST_MOVES + 2 > len(nodes):
        return FULL
    if frontier.size == 0:
        root = nodes[1]
        root.key = _key(board.left, board.top, board.redeals)
        root.families, root.next, root.moves = family_bits(estimate, board.left), NONE, 0
        frontier.buckets[0], frontier.size = 1, 2
    if frontier.table_length != len(table):
        frontier.table_length, frontier.wiped, frontier.indexed = len(table), 0, 1

    for _ in range(steps):
        if frontier.indexed < frontier.size:
            _rebuild_table(frontier, nodes, table)
            continue
        if frontier.size + MOST_MOVES > len(nodes):
            return FULL
        while frontier.buckets[frontier.bound] == NONE:
            frontier.bound += 1
        index = frontier.buckets[frontier.bound]
        node = nodes[index]
        frontier.buckets[frontier.bound] = node.next
        if node.moves < 0:
            continue
        if not node.key & board.goal:
            _trace_line(nodes, index, line)
            return WON
        if node.key & board.ending or not board.ending:
            _add_children(board, estimate, frontier, nodes, table, index)
    return PAUSED


def _rebuild_table(frontier: Frontier, nodes: list[Node], table: list[Int32]) -> None:
    """One small step of it, so that even a huge table leaves budgets heard."""
    if frontier.wiped < len(table):
        for slot in range(frontier.wiped, min(frontier.wiped + _SLOTS_WIPED_A_STEP, len(table))):
            table[slot] = NONE
        frontier.wiped += _SLOTS_WIPED_A_STEP
    else:
        table[_slot(nodes, table, nodes[frontier.indexed].key)] = frontier.indexed
        frontier.indexed += 1


def _add_children(
    board: Board,
    estimate: Estimate,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    index: int,
) -> None:
    node = nodes[index]
    has_turned = index > 1 and _step(nodes, index) <= DRAW
    for child in range(_list_children(board, frontier, node.key, has_turned)):
        key, moves = frontier.children[child], node.moves + 1
        families = node.families ^ family_bits(estimate, (node.key ^ key) & EVERY_PLACE)
        rest = moves_left(board, estimate, key & EVERY_PLACE, _top(key), families)
        if rest >= HOPELESS:
            continue
        slot = _slot(nodes, table, key)
        if table[slot] != NONE:
            if nodes[table[slot]].moves <= moves:
                continue
            nodes[table[slot]].moves = -1
        total = max(moves + rest, frontier.bound)
        added = nodes[frontier.size]
        added.key, added.families, added.moves = key, families, moves
        added.parent, added.next = index, frontier.buckets[total]
        table[slot] = frontier.buckets[total] = frontier.size
        frontier.indexed = frontier.size = frontier.size + 1


def _list_children(board: Board, frontier: Frontier, key: int, has_turned: bool) -> int:
    """Write the keys of the positions worth moving to, and return how many."""
    left, top, redeals = key & EVERY_PLACE, _top(key), key >> _REDEALS_SHIFT
    ready, stock = available(board, left, top), stock_top(left, top)

    # A King that has to go costs one move whenever it goes, and is only in the way until then.
    kings = ready & board.kings & board.goal & ~board.ending
    if kings:
        frontier.children[0] = _key(left ^ (kings & -kings), top, redeals)
        return 1

    born = 0
    cards = ready
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # A removal that leaves the new stock card alone could have come before the turn, in a
        # win no longer than this one. The parent is expanded too, so that win is not missed.
        if has_turned and only(card) != stock:
            continue
        partners = board.of_value[13 - board.value[card]] | (board.kings & only(card))
        partners &= within_reach(board, left, ready, card) & below(card + 1)
        while partners:
            gone = only(card) | (partners & -partners)
            partners &= partners - 1
            frontier.children[born] = _key(left ^ gone, top, redeals)
            born += 1

    # Removing a King from the stock does all that drawing it would.
    if stock & ~board.kings:
        frontier.children[born] = _key(left, top + 1, redeals)
        born += 1
    elif not stock and redeals != 0 and left & TALON:
        frontier.children[born] = _key(left, PYRAMID_SIZE, after_redeal(redeals))
        born += 1
    return born


def _key(left: int, top: int, redeals: int) -> int:
    top = lowest(stock_top(left, top) | only(DECK_SIZE))
    return left | ((top - PYRAMID_SIZE) << DECK_SIZE) | (redeals << _REDEALS_SHIFT)


def _top(key: int) -> int:
    return ((key >> DECK_SIZE) & 31) + PYRAMID_SIZE


def _slot(nodes: list[Node], table: list[Int32], key: int) -> int:
    """Where `key` is in the table, or where it would go."""
    # Each half is mixed on its own, so that no product overflows.
    mixed = ((key & below(31)) * 0x7FEB352D) ^ (((key >> 31) & below(31)) * 0x6C8E9CF5)
    mixed = ((mixed ^ (mixed >> 29)) & below(32)) * 0x2C1B3C6D
    slot = ((mixed & below(32)) * len(table)) >> 32
    while table[slot] != NONE and nodes[table[slot]].key != key:
        slot = slot + 1 if slot + 1 < len(table) else 0
    return slot


def _step(nodes: list[Node], index: int) -> int:
    """The move into a node, as `play_out` writes it."""
    before = nodes[nodes[index].parent].key
    gone = (before ^ nodes[index].key) & EVERY_PLACE
    return gone or (REDEAL if _top(before) == DECK_SIZE else DRAW)


def _trace_line(nodes: list[Node], index: int, line: Line) -> None:
    line.length = nodes[index].moves
    for move in range(line.length - 1, -1, -1):
        write_move(line, move, _step(nodes, index))
        index = nodes[index].parent
