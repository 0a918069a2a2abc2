"""The positions that a search over moves has met. They are compared whole, never by hash alone."""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID_SIZE
from .bits import below, lowest, only
from .board import MOST_MOVES, Board, within_reach
from .playout import DRAW, LONGEST_LINE, REDEAL, Line, write_move
from .records import Byte, Int16, Int32, Record, record
from .talon import Talon, first_talon, has_stock, settled, turned

NONE = 0  # Node 0 is unused, so that a zeroed table is empty.
ROOT = 1
# No position has more removals, over all the draws that could come first. Each may take two nodes.
MOST_CHILDREN = 512

_REDEALS_SHIFT = DECK_SIZE + 5
_HALF = 30  # Of the bits in a word of the order.
_SLOTS_WIPED_A_STEP = 256
_NODES_INDEXED_A_STEP = 16
# A slot holds a node's index, and above it a mark: four bits of its hash. Reading a node is
# mostly a cache miss, so one with another mark is passed over unread.
INDEX = (1 << 27) - 1
_MARK = 15 << 27


@record
class Node(Record):
    """A position. If a redeal has changed the talon's order, the next node holds only that."""

    key: int  # Cards left, top and redeals.
    parent: Int32
    next: Int32  # In its bucket.
    moves: Int16  # From the start; negated once a shorter way here is known.
    has_turned: Byte  # Whether turns alone led here from the parent.
    has_order: Byte


@record
class Frontier(Record):
    size: int  # In nodes.
    positions: int  # Like `size`, but for the nodes that hold an order.
    bound: int  # No bucket before this one holds a node.
    bucket_count: int
    winner: int
    table_length: int
    slots: int  # Only so much of the table is used, so that a small search is quick to set up.
    wiped: int  # The slots before this one have been emptied since the table last changed.
    indexed: int  # The nodes before this one are in the table.
    removals: Annotated[list[int], MOST_MOVES]
    buckets: Annotated[list[Int32], LONGEST_LINE]  # A stack of nodes for each priority.


def start_frontier(frontier: Frontier, buckets: int) -> None:
    frontier.size = frontier.positions = frontier.bound = frontier.table_length = 0
    frontier.bucket_count = buckets
    for bucket in range(buckets):
        frontier.buckets[bucket] = NONE


def first_waiting(frontier: Frontier) -> int:
    """The node on top of the first bucket that has one, which becomes the bound. Or NONE."""
    while frontier.bound < frontier.bucket_count:
        if frontier.buckets[frontier.bound] != NONE:
            return frontier.buckets[frontier.bound]
        frontier.bound += 1
    return NONE


def is_full(frontier: Frontier, nodes: list[Node]) -> bool:
    return frontier.size + (2 * MOST_CHILDREN) > len(nodes)


def is_ready(board: Board, frontier: Frontier, nodes: list[Node], table: list[Int32]) -> bool:
    """If not, it has done one small step towards that, so that even a huge table hears budgets."""
    if frontier.size == 0:
        root = nodes[ROOT]
        root.key, root.next = _key(board.left, first_talon(board)), NONE
        root.moves = root.has_turned = root.has_order = 0
        frontier.buckets[0], frontier.size = ROOT, ROOT + 1
        frontier.positions = frontier.size
    is_crowded = (2 * frontier.positions) + MOST_CHILDREN > frontier.slots
    if frontier.table_length != len(table) or (is_crowded and frontier.slots < len(table)):
        frontier.table_length, frontier.wiped, frontier.indexed = len(table), 0, ROOT
        wanted = (16 * frontier.positions) + (2 * MOST_CHILDREN)
        # Stopping just short of the whole table would cost one more rebuild, at nearly full size.
        frontier.slots = wanted if 4 * wanted < len(table) else len(table)
    if frontier.indexed == frontier.size:
        return True
    if frontier.wiped < frontier.slots:
        for slot in range(
            frontier.wiped, min(frontier.wiped + _SLOTS_WIPED_A_STEP, frontier.slots)
        ):
            table[slot] = NONE
        frontier.wiped += _SLOTS_WIPED_A_STEP
    else:
        index, end = frontier.indexed, min(frontier.indexed + _NODES_INDEXED_A_STEP, frontier.size)
        while index < end:
            low, high = _order_of(nodes, index)
            slot, mark = _find(frontier, nodes, table, nodes[index].key, low, high)
            table[slot] = mark | index
            index += 1 + nodes[index].has_order
        frontier.indexed = index
    return False


def talon_of(nodes: list[Node], index: int) -> Talon:
    key, (low, high) = nodes[index].key, _order_of(nodes, index)
    return ((key >> DECK_SIZE) & 31) + PYRAMID_SIZE, key >> _REDEALS_SHIFT, low, high


def _order_of(nodes: list[Node], index: int) -> tuple[int, int]:
    """Most games have none, and their search is quicker for not making room for it."""
    if not nodes[index].has_order:
        return 0, 0
    order = nodes[index + 1]
    return order.key, (order.parent << _HALF) | order.next


def slot_of(
    frontier: Frontier, nodes: list[Node], table: list[Int32], left: int, talon: Talon
) -> tuple[int, int]:
    """Where a position is in the table, or where it would go, and its mark."""
    return _find(frontier, nodes, table, _key(left, talon), talon[2], talon[3])


def _find(
    frontier: Frontier, nodes: list[Node], table: list[Int32], key: int, low: int, high: int
) -> tuple[int, int]:
    whole = key ^ low ^ (high >> 1)
    # Each half is mixed on its own, so that no product overflows.
    mixed = ((whole & below(31)) * 0x7FEB352D) ^ (((whole >> 31) & below(31)) * 0x6C8E9CF5)
    mixed = ((mixed ^ (mixed >> 29)) & below(32)) * 0x2C1B3C6D
    slot, mark = ((mixed & below(32)) * frontier.slots) >> 32, (mixed >> 8) & _MARK
    while table[slot] != NONE:
        if table[slot] & _MARK == mark:
            index = table[slot] & INDEX
            if nodes[index].key == key and _order_of(nodes, index) == (low, high):
                break
        slot = slot + 1 if slot + 1 < frontier.slots else 0
    return slot, mark


def add_node(
    frontier: Frontier,
    nodes: list[Node],
    left: int,
    talon: Talon,
    parent: int,
    moves: int,
    bucket: int,
) -> int:
    index = frontier.size
    node = nodes[index]
    node.key, node.has_order = _key(left, talon), 1 if talon[2] else 0
    if node.has_order:
        order = nodes[index + 1]
        order.key, order.parent, order.next = talon[2], talon[3] >> _HALF, talon[3] & below(_HALF)
    node.parent, node.next, node.moves = parent, frontier.buckets[bucket], moves
    node.has_turned = 1 if nodes[parent].key & EVERY_PLACE == left else 0
    frontier.buckets[bucket] = index
    frontier.indexed = frontier.size = index + 1 + node.has_order
    frontier.positions += 1
    return index


def list_removals(board: Board, frontier: Frontier, left: int, ready: int, cards: int) -> int:
    """Write those that take one of `cards`, given the `ready` ones, and return how many."""
    found = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        partners = board.of_value[13 - board.value[card]] | (board.kings & only(card))
        partners &= within_reach(board, left, ready, card) & ~cards
        while partners:
            frontier.removals[found] = only(card) | (partners & -partners)
            partners &= partners - 1
            found += 1
    return found


def is_over(board: Board, left: int) -> bool:
    """Whether the game has ended, with the goal met or not."""
    return board.ending != 0 and not left & board.ending


def trace_line(board: Board, frontier: Frontier, nodes: list[Node], line: Line) -> None:
    """The moves to the winner. From one node to the next are some turns, then perhaps a removal."""
    index = frontier.winner
    line.length = nodes[index].moves
    while index != ROOT:
        node, parent = nodes[index], nodes[nodes[index].parent]
        left, talon = parent.key & EVERY_PLACE, talon_of(nodes, node.parent)
        gone = left & ~node.key
        for move in range(abs(parent.moves), abs(node.moves) - (1 if gone else 0)):
            write_move(line, move, DRAW if has_stock(left, talon) else REDEAL)
            talon = turned(board, left, talon)
        if gone:
            write_move(line, abs(node.moves) - 1, gone)
        index = node.parent


def _key(left: int, talon: Talon) -> int:
    top, redeals, _, _ = settled(left, talon)
    return left | ((top - PYRAMID_SIZE) << DECK_SIZE) | (redeals << _REDEALS_SHIFT)
