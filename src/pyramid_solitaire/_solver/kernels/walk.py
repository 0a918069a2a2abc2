"""A verdict move by move, for games in which taking a card regroups the next pass.

There a removal can hurt, so fixing the pairs does not settle the game. The pairing search still
settles the last pass. Before that it plays an easier game, whose win says what to try first, and
whose losses are dead ends here too.

In Tut's Tomb, most losses that the easier game misses come from the talon's first cards, which have
few before them to shift their groups. The walk would prove such a loss again for every way to play
the rest. So a long walk first tries a game between the two: the talon is only its head, and each
card of the tail is always available. Every real line can be followed there, since a draw groups the
head's cards alike with or without a tail, which can only lie on top of them. So a loss there is a
loss. After a win the head is made longer, until it is the real talon.
"""

from ..._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID, PYRAMID_SIZE, TALON
from .bits import below, count, has, highest, only
from .board import NOBODY, UNLIMITED, Board, set_board, uncovered
from .estimate import (
    EVERY_WIN,
    NO_WIN,
    families_of,
    is_matched,
)
from .frontier import (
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
    start_frontier,
    talon_of,
    trace_line,
)
from .guide import Guide, bucket_for, follow_win, known_wins_making, start_guide, take_in_hand
from .outcomes import FULL, LOST, PAUSED, WON
from .pairing import EVERY_PAIR, Search, decide
from .playout import Line, append_playout
from .records import Int32
from .talon import Talon, can_turn, card_at, has_stock, tops_of, turned
from .usable import fill_estimate

_BUCKETS = 256
# Most wins are found sooner than the dead ends could be listed.
_NODES_BEFORE_PRUNING = 2_000
_HEAD_GROWTH = 6


def start_walk(board: Board, search: Search, guide: Guide, frontier: Frontier) -> None:
    """After `search` has won the easier game."""
    start_guide(board, search, guide)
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
        frontier.winner = index = first_waiting(frontier)
        if index == NONE:
            return LOST
        left, talon = nodes[index].key & EVERY_PLACE, talon_of(nodes, index)
        if not left & board.goal:
            if not guide.tail:
                return WON
            follow_win(board, guide, nodes, index)
            _start_with_longer_head(guide, frontier, guide.tail)
            continue
        if frontier.positions > _NODES_BEFORE_PRUNING and not guide.is_pruning:
            if not fill_estimate(board, search, guide.estimate):
                return PAUSED
            guide.is_pruning, guide.families = 1, families_of(guide.estimate, guide.left)
            if board.piles == 1 and board.redeals == UNLIMITED:
                _start_with_longer_head(guide, frontier, board.left & TALON)
                continue
        take_in_hand(guide, left)
        outcome = (
            LOST if guide.is_pruning and not is_matched(guide.estimate, guide.families) else WON
        )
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


def _start_with_longer_head(guide: Guide, frontier: Frontier, tail: int) -> None:
    for _ in range(_HEAD_GROWTH):
        tail &= tail - 1
    guide.tail = tail
    start_frontier(frontier, _BUCKETS)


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
    laid = left & ~guide.tail
    free, tops = uncovered(board, left) | (left & guide.tail), tops_of(board, laid, talon)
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
        if not has_stock(laid, talon):
            break
        talon, moves = turned(board, laid, talon), moves + 1
        before, tops = tops, tops_of(board, laid, talon)
        fresh = tops & ~before
    if can_turn(laid, talon):
        _add(board, guide, frontier, nodes, table, left, turned(board, laid, talon), index, moves)


def _sure_removal(board: Board, guide: Guide, frontier: Frontier, left: int, free: int) -> int:
    """A `free` King, or two such cards that every win pairs.

    In every game these regroup nothing, so until they go they are only in the way.
    """
    free &= ~board.ending
    kings = free & board.kings
    if kings:
        return kings & -kings
    for found in range(list_removals(board, frontier, left, free, free)):
        pair = frontier.removals[found]
        is_forced = pair & board.goal and known_wins_making(board, guide, left, pair) == EVERY_WIN
        if is_forced and not pair & board.ending:
            return pair
    return 0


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
    if is_over(board, left) and left & board.goal:
        return
    if gone and known_wins_making(board, guide, left | gone, gone) == NO_WIN:
        return
    slot, mark = slot_of(frontier, nodes, table, left, talon)
    if table[slot] != NONE or _is_drawn_to(board, guide, frontier, nodes, table, left, talon):
        return
    bucket = bucket_for(guide, left, gone)
    table[slot] = mark | add_node(frontier, nodes, left, talon, parent, moves, bucket)
    frontier.bound = min(frontier.bound, bucket)


def _is_drawn_to(
    board: Board,
    guide: Guide,
    frontier: Frontier,
    nodes: list[Node],
    table: list[Int32],
    left: int,
    talon: Talon,
) -> bool:
    """With one pile: whether draws alone lead here from a known position, which covers this one."""
    top, redeals, _, _ = talon
    waste = left & TALON & ~guide.tail & below(top) if board.piles == 1 else 0
    while count(waste) >= board.draw:
        for _ in range(board.draw):
            top = highest(waste)
            waste ^= only(top)
        slot, _ = slot_of(frontier, nodes, table, left, (top, redeals, 0, 0))
        if table[slot] != NONE:
            return True
    return False
