"""What easier games tell the walk: which positions are dead ends, and which to try first."""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID, TALON
from .bits import count, highest, lowest, only
from .board import Board, Piles
from .estimate import EVERY_WIN, NO_WIN, SOME_WINS, Estimate, wins_making
from .frontier import ROOT, Node
from .pairing import Search
from .records import Record, record
from .usable import start_estimate

_FOR_A_STRAY = 6


@record
class Guide(Record):
    """What the easier game has shown, and the position in hand."""

    # A position on its last pass, with its talon in the order of its pass.
    piles: Piles
    board: Board
    estimate: Estimate
    is_pruning: int  # Whether that is filled.
    tail: int  # The talon cards that are always available. None in the real game.
    mates: Annotated[list[int], DECK_SIZE]  # In a win of the easier game.
    wanted: int  # The cards that this win cannot do without.
    # The cards left in the position in hand, their `families`, and the mates of those gone.
    left: int
    families: int
    strays: int


def start_guide(board: Board, search: Search, guide: Guide) -> None:
    """After `search` has won the easier game."""
    for card in range(DECK_SIZE):
        guide.mates[card] = search.playout.partners[card]
    guide.left, guide.strays, guide.is_pruning, guide.tail = board.left, 0, 0, 0
    # A goal of scattered cards is no guide by itself: nothing would lead to the cards over them.
    is_scattered = board.left & PYRAMID & ~board.goal
    guide.wanted = search.levels[search.depth].order.required if is_scattered else board.goal
    start_estimate(guide.estimate)


def follow_win(board: Board, guide: Guide, nodes: list[Node], index: int) -> None:
    """Be guided by this win from now on: it is of a game that is nearer to the real one."""
    take_in_hand(guide, board.left)
    guide.wanted = board.left & ~nodes[index].key
    while index != ROOT:
        gone = nodes[nodes[index].parent].key & ~nodes[index].key & EVERY_PLACE
        if gone:
            guide.mates[lowest(gone)] = only(highest(gone))
            guide.mates[highest(gone)] = only(lowest(gone))
        index = nodes[index].parent


def take_in_hand(guide: Guide, left: int) -> None:
    """From the last position in hand, which is mostly much the same."""
    changed = left ^ guide.left
    while changed:
        card = lowest(changed)
        changed &= changed - 1
        guide.families ^= guide.estimate.family_bit[card]
        guide.strays ^= guide.mates[card]
    guide.left = left


def known_wins_making(board: Board, guide: Guide, left: int, gone: int) -> int:
    """As `wins_making`, for the position in hand, from what is known so far."""
    # The stock is face down, so two cards of the one pile never meet, even if one is in the tail.
    if board.piles == 1 and count(gone & TALON) == 2:
        return NO_WIN
    if guide.is_pruning:
        return wins_making(guide.estimate, guide.families, gone)
    return SOME_WINS if left & board.of_value[board.value[lowest(gone)]] & ~gone else EVERY_WIN


def bucket_for(guide: Guide, left: int, gone: int) -> int:
    """The lowest goes first: few cards left, and few that have lost their mates."""
    strays = guide.strays | (guide.mates[lowest(gone)] | guide.mates[highest(gone)] if gone else 0)
    needed = left & guide.wanted
    return count(needed) + count(left & PYRAMID) + (_FOR_A_STRAY * count(needed & strays))
