"""A lower bound on the moves left, from the matchings that some win uses.

A family's state is a byte, with a bit for each of its members that is left. Six such bytes make
a position's `families`.
"""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, PYRAMID, TALON
from .bits import count, has, highest, lowest, only
from .board import FAMILIES, NOBODY, Board
from .outcomes import PAUSED, WON
from .pairing import MATCHINGS, Search, cards_of, decide
from .records import Int16, Record, record
from .talon import Talon, cards_to_draw

HOPELESS = 1 << 12
_STATES = 256 * FAMILIES


@record
class Estimate(Record):
    asked: int  # How many of the families' matchings have been looked into.
    used: Annotated[list[int], FAMILIES]  # Those known to be in a win, by their index.
    family_bit: Annotated[list[int], DECK_SIZE]  # Each card's bit in `families`.
    # The cards last asked about, and their bits.
    left: int
    families: int
    # For each family and state, the least that any of the usable matchings still asks for.
    removals: Annotated[list[Int16], _STATES]  # HOPELESS if no matching leads to this state.
    pyramid_pairs: Annotated[list[Int16], _STATES]  # Those that take no talon card.
    furthest: Annotated[list[Int16], _STATES]  # The last talon card that the goal needs.


def start_estimate(estimate: Estimate) -> None:
    estimate.asked = estimate.left = estimate.families = 0
    for family in range(FAMILIES):
        estimate.used[family] = 0
    for card in range(DECK_SIZE):
        estimate.family_bit[card] = 0
    for at in range(_STATES):
        estimate.removals[at] = estimate.pyramid_pairs[at] = estimate.furthest[at] = HOPELESS


def fill_estimate(board: Board, search: Search, estimate: Estimate) -> bool:
    """Ask of each matching whether some win uses it: the rest are dead ends. False if paused."""
    while estimate.asked < FAMILIES * len(MATCHINGS):
        family, index = divmod(estimate.asked, len(MATCHINGS))
        if not has(estimate.used[family], index):
            outcome = decide(board, search, family, MATCHINGS[index])
            if outcome == PAUSED:
                return False
            if outcome == WON:
                _admit_win(board, search, estimate)
        estimate.asked += 1
    return True


def _admit_win(board: Board, search: Search, estimate: Estimate) -> None:
    """Add the six matchings of the win just found to the tables."""
    for family in range(FAMILIES):
        for member in range(8 * family, 8 * (family + 1)):
            if search.members[member] != NOBODY:
                estimate.family_bit[search.members[member]] = only(member)
        pairs = matching = search.levels[search.depth].allowed[family]
        for index in range(len(MATCHINGS)):
            if MATCHINGS[index] == matching:
                estimate.used[family] |= only(index)
        while True:  # Over every subset of the matching: the pairs not yet removed.
            _admit_state(board, search, estimate, family, pairs)
            if not pairs:
                break
            pairs = (pairs - 1) & matching


def _admit_state(board: Board, search: Search, estimate: Estimate, family: int, pairs: int) -> None:
    state = removals = pyramid_pairs = needed = 0
    while pairs:
        pair = lowest(pairs)
        pairs &= pairs - 1
        first, second = cards_of(search, family, pair)
        if first == NOBODY:
            return
        state |= only(pair >> 2) | only(4 + (pair & 3))
        if has(board.goal, first) or has(board.goal, second):
            removals += 1
            pyramid_pairs += 1 if has(PYRAMID, second) else 0
            needed |= only(second)
    at = (256 * family) + state
    estimate.removals[at] = min(estimate.removals[at], removals)
    estimate.pyramid_pairs[at] = min(estimate.pyramid_pairs[at], pyramid_pairs)
    estimate.furthest[at] = min(estimate.furthest[at], highest((needed & TALON) | 1))


def moves_left(board: Board, estimate: Estimate, left: int, talon: Talon, families: int) -> int:
    """Never more than the true number; HOPELESS or more if the position is surely lost."""
    removals = pyramid_pairs = furthest = 0
    for family in range(FAMILIES):
        at = (256 * family) + ((families >> (8 * family)) & 255)
        removals += estimate.removals[at]
        pyramid_pairs += estimate.pyramid_pairs[at]
        furthest = max(furthest, estimate.furthest[at])
    if removals >= HOPELESS:
        return removals
    kings = left & board.kings & board.goal
    to_draw = cards_to_draw(board, left, talon, furthest)
    if not board.is_stock_open:
        return removals + count(kings) + (-(-to_draw // board.draw) if to_draw else 0)
    # Each card of an open stock costs a move, whether it is drawn or removed.
    return max(removals + count(kings), pyramid_pairs + count(kings & PYRAMID) + to_draw)


def is_matched(estimate: Estimate, families: int) -> bool:
    """Whether each family's cards could be what is left of a matching that some win uses."""
    for family in range(FAMILIES):
        if estimate.removals[(256 * family) + ((families >> (8 * family)) & 255)] >= HOPELESS:
            return False
    return True


def families_of(estimate: Estimate, left: int) -> int:
    """Once it is filled. Quick, since each position searched is mostly much like the last."""
    estimate.families ^= family_bits(estimate, left ^ estimate.left)
    estimate.left = left
    return estimate.families


def family_bits(estimate: Estimate, cards: int) -> int:
    bits = 0
    while cards:
        bits |= estimate.family_bit[lowest(cards)]
        cards &= cards - 1
    return bits
