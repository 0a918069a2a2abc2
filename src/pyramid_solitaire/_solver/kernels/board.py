"""A position as the kernels see it. A card is its place in the deal; a set of cards is an int."""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, PYRAMID, PYRAMID_SIZE, ROWS, SIDES, TALON
from .bits import below, count, has, highest, lowest, only
from .records import Byte, Record, record

UNLIMITED = -1
FAMILIES = 6  # Aces with Queens, 2s with Jacks, ... 6s with 7s.
NOBODY = 63  # Stands for a card already discarded. No set of cards holds this bit.
MOST_MOVES = 48  # No position has this many legal moves.
MOST_DEAD_SETS = 32
_TALON_SIZE = DECK_SIZE - PYRAMID_SIZE

Values = Annotated[list[Byte], DECK_SIZE]


@record
class Shape(Record):
    """A rule set, less what `Piles` holds. `_engine/family.py` explains the last three."""

    overlap: int
    open_sides: int
    piles: int
    draw: int
    is_stock_open: int


@record
class Piles(Record):
    """The part of a position that a move changes."""

    left: int  # Cards not yet discarded.
    top: int  # Talon cards from this place on are the stock; the rest, the waste.
    redeals: int  # Left, or UNLIMITED.
    goal: int  # Cards that have yet to go.
    ending: int  # If any: the game ends with the last of these, so the goal has to be met by then.
    # After a redeal that changed the order: where each place's card was before it.
    is_moved: int
    sources: Values


@record
class Board(Record):
    left: int
    top: int
    redeals: int
    goal: int
    ending: int
    held: int  # The ending, if it is a single card. The pairing search knows no other kind.
    overlap: int
    open_sides: int
    piles: int
    draw: int
    is_stock_open: int
    # The talon, while it may regroup. The pairing search then takes all of it to be available.
    loose: int
    # For a shortest line: it also has to make this many removals, of any cards.
    quota: int
    spare_redeals: int  # Every line to the goal uses all of the redeals but this many.
    # Sets of cards that no line can remove whole, as earlier searches have proved.
    dead_sets: int
    dead: Annotated[list[int], MOST_DEAD_SETS]
    lane: Annotated[list[int], DECK_SIZE]  # For a talon card, all that are dealt to its pile.
    kings: int
    of_value: Annotated[list[int], 14]  # The cards left of each value.
    value: Values


def set_shape(board: Board, shape: Shape) -> None:
    board.overlap, board.open_sides = shape.overlap, shape.open_sides
    board.piles, board.draw, board.is_stock_open = shape.piles, shape.draw, shape.is_stock_open
    for card in range(PYRAMID_SIZE):
        board.lane[card] = 0
    for first in range(PYRAMID_SIZE, PYRAMID_SIZE + shape.piles):
        lane = 0
        for depth in range(_TALON_SIZE // shape.piles):
            lane |= only(first + (depth * shape.piles))
        for depth in range(_TALON_SIZE // shape.piles):
            board.lane[first + (depth * shape.piles)] = lane


def set_piles(board: Board, piles: Piles) -> None:
    board.left, board.top = piles.left, piles.top
    board.redeals, board.goal, board.ending = piles.redeals, piles.goal, piles.ending
    board.held = piles.ending if count(piles.ending) == 1 else 0
    board.loose = TALON if may_regroup(board, piles.redeals) else 0


def may_regroup(board: Board, redeals: int) -> bool:
    """Whether taking a talon card changes a pass that is still to come."""
    return board.draw > 1 and redeals != 0


def set_board(board: Board, piles: Piles, values: Values) -> None:
    set_piles(board, piles)
    for value in range(14):
        board.of_value[value] = 0
    for card in range(DECK_SIZE):
        board.value[card] = value = values[piles.sources[card] if piles.is_moved else card]
        board.of_value[value] |= piles.left & only(card)
    board.kings = board.of_value[13]


def uncovered(board: Board, left: int) -> int:
    """The available pyramid cards."""
    # Row r's covers lie r + 1 and r + 2 places further on, so a shift moves them onto the row.
    first_covers = second_covers = 0
    for row in range(ROWS - 1):
        places = below(row + 1) << (row * (row + 1) // 2)
        first_covers |= (left >> (row + 1)) & places
        second_covers |= (left >> (row + 2)) & places
    covered = first_covers | second_covers
    if board.open_sides:
        covered &= ~SIDES | (first_covers & second_covers)
    return left & PYRAMID & ~covered


def stock_top(left: int, top: int) -> int:
    """As a set: empty if the stock is."""
    stock = left & ~below(top)
    return stock & -stock


def pile_tops(board: Board, left: int, top: int) -> int:
    """The available cards that are not in the pyramid."""
    dealt = left & TALON & below(top)
    if board.is_stock_open:
        return stock_top(left, top) | (only(highest(dealt)) if dealt else 0)
    tops = 0
    while dealt:
        tops |= only(highest(dealt))
        dealt &= ~board.lane[highest(dealt)]
    return tops


def after_draw(board: Board, left: int, top: int) -> int:
    """The stock's new top. It must not be empty."""
    stock = left & ~below(top)
    for _ in range(board.draw - 1):
        stock &= stock - 1
    return lowest(stock) + 1 if stock else DECK_SIZE


def within_reach(board: Board, left: int, ready: int, card: int) -> int:
    """The cards that an available `card` could go with, given the `ready` (available) ones."""
    if board.overlap and has(PYRAMID, card):
        return ready | uncovered(board, left ^ only(card))
    return ready


def after_redeal(redeals: int) -> int:
    return redeals if redeals == UNLIMITED else redeals - 1


def removals_owed(board: Board, left: int) -> int:
    """Of the quota. A King counts as two halves of a pair."""
    gone = board.left & ~left
    return board.quota - ((count(gone) + count(gone & board.kings)) >> 1)


def is_dead_set(board: Board, cards: int) -> bool:
    """Whether these hold a set that cannot all go."""
    index = 0
    while index < board.dead_sets and board.dead[index] & ~cards:
        index += 1
    return index < board.dead_sets
