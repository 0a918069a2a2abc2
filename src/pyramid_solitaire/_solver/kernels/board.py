"""A position as the kernels see it. A card is its place in the deal; a set of cards is an int."""

from typing import Annotated

from ..._engine.layout import DECK_SIZE, PYRAMID, ROWS, SIDES, TALON
from .bits import below, count, has, highest, only
from .records import Byte, Record, record

UNLIMITED = -1
FAMILIES = 6  # Aces with Queens, 2s with Jacks, ... 6s with 7s.
MOST_MOVES = 48  # No position has this many legal moves.

Values = Annotated[list[Byte], DECK_SIZE]


@record
class Piles(Record):
    """The part of a position that a move changes."""

    left: int  # Cards not yet discarded.
    top: int  # Talon cards from this place on are the stock; the rest, the waste.
    redeals: int  # Left, or UNLIMITED.
    goal: int  # Cards that have yet to go.
    ending: int  # If any: the game ends with the last of these, so the goal has to be met by then.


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
    kings: int
    of_value: Annotated[list[int], 14]  # The cards left of each value.
    value: Values


def set_piles(board: Board, piles: Piles) -> None:
    board.left, board.top = piles.left, piles.top
    board.redeals, board.goal, board.ending = piles.redeals, piles.goal, piles.ending
    board.held = piles.ending if count(piles.ending) == 1 else 0


def set_board(board: Board, piles: Piles, values: Values) -> None:
    set_piles(board, piles)
    for value in range(14):
        board.of_value[value] = 0
    for card in range(DECK_SIZE):
        board.value[card] = values[card]
        board.of_value[values[card]] |= piles.left & only(card)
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


def waste_top(left: int, top: int) -> int:
    waste = left & TALON & below(top)
    return only(highest(waste)) if waste else 0


def available(board: Board, left: int, top: int) -> int:
    return uncovered(board, left) | stock_top(left, top) | waste_top(left, top)


def within_reach(board: Board, left: int, ready: int, card: int) -> int:
    """The cards that an available `card` could go with, given the `ready` (available) ones."""
    if board.overlap and has(PYRAMID, card):
        return ready | uncovered(board, left ^ only(card))
    return ready


def after_redeal(redeals: int) -> int:
    return redeals if redeals == UNLIMITED else redeals - 1
