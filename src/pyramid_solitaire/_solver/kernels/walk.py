"""A verdict move by move, for games in which taking a card regroups the next pass.

There a removal can hurt, so fixing the pairs does not settle the game. The pairing search still
settles the last pass. Before that it plays an easier game, whose win says what to try first, and
whose losses are dead ends here too.
"""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID, PYRAMID_SIZE, TALON
from .bits import below, count, has, highest, lowest, only
from .board import NOBODY, Board, Piles, set_board, uncovered
from .estimate import Estimate, family_bits, fill_estimate, is_matched, start_estimate
from .frontier import (
    NONE,
    Frontier,
    Node,
    add_node,
    is_dead_end,
    is_full,
    is_ready,
    list_removals,
    slot_of,
    start_frontier,
    talon_of,
    trace_line,
)
from .outcomes import FULL, LOST, PAUSED, WON
from .pairing import EVERY_PAIR, Search, decide
from .playout import Line, append_playout
from .records import Int32, Record, record
from .talon import Talon, can_turn, card_at, has_stock, tops_of, turned

_BUCKETS = 256
_FOR_A_STRAY = 6
# Most wins are found sooner than the dead ends could be listed.
_NODES_BEFORE_PRUNING = 2_000


@record
class Guide(Record):
    """What the easier game has shown, and the position in hand."""

    # A position on its last pass, with its talon in the order of its pass.
    piles: Piles
    board: Board
    estimate: Estimate
    is_pruning: int  # Whether that is filled.
    mates: Annotated[list[int], DECK_SIZE]  # In a win of the easier game.
    # The cards left in the position in hand, their `family_bits`, and the mates of those gone.
    left: int
    families: int
    strays: int


def start_walk(board: Board, search: Search, guide: Guide, frontier: Frontier) -> None:
    """After `search` has won the easier game."""
    for card in range(DECK_SIZE):
        guide.mates[card] = search.playout.partners[card]
    guide.left, guide.strays, guide.is_pruning = board.left, 0, 0
    start_estimate(guide.estimate)
    start_frontier(frontier, _BUCKETS)


def walk(
    board: Board,
    search: Search,
    guide: Guide,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
) -> int:
    """After PAUSED or FULL, call again to go on."""
    while search.nodes < search.pause_at:
        if is_full(frontier, nodes):
            return FULL
        if not is_ready(board, frontier, nodes, table):
            continue
        while frontier.bound < _BUCKETS and frontier.buckets[frontier.bound] == NONE:
            frontier.bound += 1
        if frontier.bound == _BUCKETS:
            return LOST
        frontier.winner = index = frontier.buckets[frontier.bound]
        left, talon = nodes[index].key & EVERY_PLACE, talon_of(nodes, index)
        if not left & board.goal:
            return WON
        if frontier.positions > _NODES_BEFORE_PRUNING and not guide.is_pruning:
            if not fill_estimate(board, search, guide.estimate):
                return PAUSED
            guide.is_pruning, guide.families = 1, family_bits(guide.estimate, guide.left)
        _take_in_hand(guide, left)
        outcome = LOST if _is_hopeless(board, guide, left, guide.families) else WON
        if outcome == WON and talon[1] == 0:
            _lay_out(board, guide, left, talon)
            outcome = decide(guide.board, search, 0, EVERY_PAIR)
        if outcome == PAUSED or (outcome == WON and talon[1] == 0):
            return outcome
        search.nodes += 1
        frontier.buckets[frontier.bound] = nodes[index].next
        if outcome == WON:
            _add_children(board, guide, frontier, nodes, table, index)
    return PAUSED


def write_walk(
    board: Board, search: Search, guide: Guide, frontier: Frontier, nodes: list[Node], line: Line
) -> None:
    trace_line(board, frontier, nodes, line)
    winner, traced = nodes[frontier.winner], line.length
    if winner.key & board.goal:
        append_playout(guide.board, search.playout, line)
        for at in range(2 * traced, 2 * line.length):
            if PYRAMID_SIZE <= line.cards[at] < DECK_SIZE:
                line.cards[at] = card_at(talon_of(nodes, frontier.winner), line.cards[at])


def _lay_out(board: Board, guide: Guide, left: int, talon: Talon) -> None:
    piles = guide.piles
    piles.left, piles.goal, piles.ending = left & PYRAMID, left & board.goal & PYRAMID, board.ending
    piles.top, piles.redeals, piles.is_moved = talon[0], talon[1], 1
    for place in range(DECK_SIZE):
        card = place if place < PYRAMID_SIZE else card_at(talon, place)
        piles.sources[place] = 0 if card == NOBODY else card
        piles.left |= only(place) if has(left, card) else 0
        piles.goal |= only(place) if has(left & board.goal, card) else 0
    set_board(guide.board, piles, board.value)


def _add_children(
    board: Board,
    guide: Guide,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    index: int,
) -> None:
    """Each removal that can come next in this pass, and the next pass."""
    left, talon = nodes[index].key & EVERY_PLACE, talon_of(nodes, index)
    free, tops = uncovered(board, left), tops_of(board, left, talon)
    moves = nodes[index].moves + 1
    sure = _sure_removal(board, guide, frontier, left, free)
    if sure:
        _add(board, guide, frontier, nodes, table, left ^ sure, talon, index, moves)
        return
    # In every game, a removal that takes no card just turned up could have come before the turn.
    fresh = 0 if nodes[index].has_turned else free | tops
    while True:
        for found in range(list_removals(board, frontier, left, free | tops, fresh)):
            gone = frontier.removals[found]
            _add(board, guide, frontier, nodes, table, left ^ gone, talon, index, moves)
        if not has_stock(left, talon):
            break
        talon, moves = turned(board, left, talon), moves + 1
        before, tops = tops, tops_of(board, left, talon)
        fresh = tops & ~before
    if can_turn(left, talon):
        _add(board, guide, frontier, nodes, table, left, turned(board, left, talon), index, moves)


def _sure_removal(board: Board, guide: Guide, frontier: Frontier, left: int, free: int) -> int:
    """A King in the pyramid, or two cards of it that every win pairs.

    In every game these regroup nothing, so until they go they are only in the way.
    """
    free &= ~board.ending
    kings = free & board.kings
    if kings:
        return kings & -kings
    for found in range(list_removals(board, frontier, left, free, free)):
        pair = frontier.removals[found]
        is_forced = _has_no_other(board, guide, left, pair, lowest(pair)) or _has_no_other(
            board, guide, left, pair, highest(pair)
        )
        if is_forced and not pair & board.ending:
            return pair
    return 0


def _has_no_other(board: Board, guide: Guide, left: int, pair: int, card: int) -> bool:
    """Whether `card` has to go, and any partner but its own in `pair` would lose."""
    others = left & board.of_value[13 - board.value[card]] & ~pair
    while others:
        families = guide.families ^ family_bits(guide.estimate, only(card) | (others & -others))
        if not guide.is_pruning or is_matched(guide.estimate, families):
            return False
        others &= others - 1
    return has(board.goal, card)


def _add(
    board: Board,
    guide: Guide,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    left: int,
    talon: Talon,
    parent: int,
    moves: int,
) -> None:
    gone = nodes[parent].key & EVERY_PLACE & ~left
    if _is_hopeless(board, guide, left, guide.families ^ family_bits(guide.estimate, gone)):
        return
    slot, mark = slot_of(frontier, nodes, table, left, talon)
    if table[slot] != NONE or _is_drawn_to(board, frontier, nodes, table, left, talon):
        return
    # The lowest goes first: few cards left, and few that have lost their mates.
    strays = guide.strays | (guide.mates[lowest(gone)] | guide.mates[highest(gone)] if gone else 0)
    needed = left & board.goal
    bucket = count(needed) + count(left & PYRAMID) + (_FOR_A_STRAY * count(needed & strays))
    table[slot] = mark | add_node(frontier, nodes, left, talon, parent, moves, bucket)
    frontier.bound = min(frontier.bound, bucket)


def _is_drawn_to(
    board: Board, frontier: Frontier, nodes: list[Node], table: list[Int32], left: int, talon: Talon
) -> bool:
    """With one pile: whether draws alone lead here from a known position, which covers this one."""
    top, redeals, _, _ = talon
    waste = left & TALON & below(top) if board.piles == 1 else 0
    while count(waste) >= board.draw:
        for _ in range(board.draw):
            top = highest(waste)
            waste ^= only(top)
        slot, _ = slot_of(frontier, nodes, table, left, (top, redeals, 0, 0))
        if table[slot] != NONE:
            return True
    return False


def _take_in_hand(guide: Guide, left: int) -> None:
    """From the last position in hand, which is mostly much the same."""
    changed = left ^ guide.left
    while changed:
        card = lowest(changed)
        changed &= changed - 1
        guide.families ^= guide.estimate.family_bit[card]
        guide.strays ^= guide.mates[card]
    guide.left = left


def _is_hopeless(board: Board, guide: Guide, left: int, families: int) -> bool:
    if guide.is_pruning and not is_matched(guide.estimate, families):
        return True
    return is_dead_end(board, left)
