"""A lower bound on the moves left, from the matchings that some win uses.

A family's state is a byte, with a bit for each of its members that is left. Six such bytes make
a position's `families`.
"""

from typing import Annotated

from .bits import below, count, has, highest, lowest, only
from .board import FAMILIES, UNLIMITED, Board, removals_owed
from .pairing import (
    MATCHINGS,
    PAIRS_OF_MEMBER,
    cards_in,
)
from .records import Byte, Int16, Int32, Record, record
from .talon import Talon, cards_to_draw, stock_size

HOPELESS = 1 << 12
STATES = 256 * FAMILIES
BYTES = 7
CUTS = 9  # None of a family's cards may lie before the stock's top, or up to all eight.
_MATCHINGS_WITH = tuple(
    sum(only(index) for index, matching in enumerate(MATCHINGS) if has(matching, pair))
    for pair in range(16)
)

# How many of the wins that are left make a certain removal, if they remove either of its cards.
NO_WIN, SOME_WINS, EVERY_WIN = range(3)


@record
class Estimate(Record):
    asked: int  # How many of the families' matchings have been looked into.
    used: Annotated[list[int], FAMILIES]  # Those known to be in a win, by their index.
    seen: Annotated[list[int], FAMILIES]  # The pairs of those.
    refuted: Annotated[list[int], FAMILIES]  # Pairs known to be in no win.
    last_win: Annotated[list[int], FAMILIES]  # Its matchings.
    family_bit: Annotated[list[int], 8 * BYTES]  # Each card's bit in `families`.
    of_byte: Annotated[list[int], 256 * BYTES]  # The same for each byte of a set of cards.
    # For each family and state, the least that any of the usable matchings still asks for.
    removals: Annotated[list[Int16], STATES]  # HOPELESS if no matching leads to this state.
    unstocked: Annotated[list[Byte], CUTS * STATES]  # By cut, those that take no stock card.
    furthest: Annotated[list[Int16], STATES]  # The last talon card that the goal needs.
    matchings: Annotated[list[Int32], STATES]  # Those that lead to this state, by their index.
    pairs: Annotated[list[Int32], STATES]  # Every pair that one of them has left.
    offered: Annotated[list[int], FAMILIES]  # The matchings that have a pair now on offer.


def moves_left(board: Board, estimate: Estimate, left: int, talon: Talon, families: int) -> int:
    """Never more than the true number; HOPELESS or more if the position is surely lost."""
    removals = unstocked = furthest = 0
    passed = below(talon[0])
    for family in range(FAMILIES):
        at = _state_at(families, family)
        removals += estimate.removals[at]
        unstocked += estimate.unstocked[(CUTS * at) + count(cards_in(board, family) & passed)]
        furthest = max(furthest, estimate.furthest[at])
    if removals >= HOPELESS:
        return removals
    kings = left & board.kings & board.goal
    removals += count(kings)
    if board.quota:
        removals = max(removals, removals_owed(board, left))
    # Before a redeal that no line can do without, the whole stock has to be drawn.
    redeals = 0 if talon[1] == UNLIMITED else max(talon[1] - board.spare_redeals, 0)
    to_draw = stock_size(left, talon) if redeals else cards_to_draw(board, left, talon, furthest)
    if not board.is_stock_open:
        # Such a redeal is of no use without a draw after it.
        return removals + (2 * redeals) + (-(-to_draw // board.draw) if to_draw else 0)
    # Each card of an open stock costs a move, whether it is drawn or removed. So does each
    # removal of cards that are not in it, even if they come round to it again.
    return redeals + max(removals, unstocked + count(kings & passed) + to_draw)


def wins_making(estimate: Estimate, families: int, gone: int) -> int:
    """NO_WIN, SOME_WINS or EVERY_WIN, for the removal of a pair or a King.

    The pairs made so far and those of any win from here are one of the usable matchings. So that
    win takes its pairs from those which the tables hold for this state.
    """
    members = members_in(estimate, gone)
    if not members:
        return EVERY_WIN
    low, high = lowest(members), highest(members)
    pairs = estimate.pairs[_state_at(families, low >> 3)]
    own = pairs & PAIRS_OF_MEMBER[low & 7]
    pair = own & PAIRS_OF_MEMBER[high & 7]
    return NO_WIN if not pair else EVERY_WIN if pair == own else SOME_WINS


def forget_offers(estimate: Estimate) -> None:
    for family in range(FAMILIES):
        estimate.offered[family] = 0


def is_one_offer_taken(estimate: Estimate, families: int, gone: int) -> bool:
    """Add a pair to those on offer, and say whether every usable matching now has one of them."""
    members = members_in(estimate, gone)
    family = lowest(members) >> 3
    pair = (4 * (lowest(members) & 3)) + (highest(members) & 3)
    estimate.offered[family] |= _MATCHINGS_WITH[pair]
    at = _state_at(families, family)
    return estimate.matchings[at] & ~estimate.offered[family] == 0


def is_matched(estimate: Estimate, families: int) -> bool:
    """Whether each family's cards could be what is left of a matching that some win uses."""
    for family in range(FAMILIES):
        if estimate.removals[_state_at(families, family)] >= HOPELESS:
            return False
    return True


def families_of(estimate: Estimate, left: int) -> int:
    """Once it is filled."""
    families = 0
    for byte in range(BYTES):
        families |= estimate.of_byte[(256 * byte) + ((left >> (8 * byte)) & 255)]
    return families


def members_in(estimate: Estimate, gone: int) -> int:
    """`families_of` for a pair. A King is in no family."""
    return estimate.family_bit[lowest(gone)] | estimate.family_bit[highest(gone)]


def _state_at(families: int, family: int) -> int:
    """Where the tables hold this family's state."""
    return (256 * family) + ((families >> (8 * family)) & 255)
