"""The stock and the piles, move by move.

A `Talon` is the stock's top, the redeals left, and the order of this pass. With one pile a redeal
keeps the order, which is then 0, 0. Otherwise those two hold twelve cards each, five bits apiece,
and the top counts along that order rather than along the places.
"""

from ..._engine.layout import DECK_SIZE, PYRAMID_SIZE, TALON
from .bits import below, count, has, lowest, only
from .board import NOBODY, Board, after_draw, after_redeal, pile_tops, stock_top

Talon = tuple[int, int, int, int]

_IN_A_WORD = 12


def first_talon(board: Board) -> Talon:
    return board.top, board.redeals, 0, 0


def tops_of(board: Board, left: int, talon: Talon) -> int:
    """The available cards that are not in the pyramid."""
    if not talon[2]:
        return pile_tops(board, left, talon[0])
    tops = 0
    for pile in range(board.piles):
        slot = talon[0] - 1 - pile
        while slot >= PYRAMID_SIZE and not has(left, card_at(talon, slot)):
            slot -= board.piles
        tops |= only(card_at(talon, slot)) if slot >= PYRAMID_SIZE else 0
    return tops


def has_stock(left: int, talon: Talon) -> bool:
    if not talon[2]:
        return stock_top(left, talon[0]) != 0
    return card_at(talon, talon[0]) != NOBODY


def can_turn(left: int, talon: Talon) -> bool:
    return has_stock(left, talon) or (talon[1] != 0 and left & TALON != 0)


def turned(board: Board, left: int, talon: Talon) -> Talon:
    """After the draw or redeal that `can_turn` allows."""
    top, redeals, low, high = talon
    if has_stock(left, talon):
        top = min(top + board.draw, DECK_SIZE) if low else after_draw(board, left, top)
        return top, redeals, low, high
    low, high = _gathered(board, left, talon) if board.piles > 1 else (0, 0)
    return PYRAMID_SIZE, after_redeal(redeals), low, high


def _gathered(board: Board, left: int, talon: Talon) -> tuple[int, int]:
    low = high = cards = 0
    for pile in range(board.piles):
        slot = PYRAMID_SIZE + board.piles - 1 - pile
        while slot < DECK_SIZE:
            if has(left, card_at(talon, slot)):
                code = card_at(talon, slot) - PYRAMID_SIZE + 1
                if cards < _IN_A_WORD:
                    low |= code << (5 * cards)
                else:
                    high |= code << (5 * (cards - _IN_A_WORD))
                cards += 1
            slot += board.piles
    return low, high


def settled(left: int, talon: Talon) -> Talon:
    """With its top on a card, so that equal talons are written alike."""
    top, redeals, low, high = talon
    return (top if low else lowest(stock_top(left, top) | only(DECK_SIZE))), redeals, low, high


def stock_size(left: int, talon: Talon) -> int:
    if not talon[2]:
        return count(left & ~below(talon[0]))
    end = talon[0]
    while card_at(talon, end) != NOBODY:
        end += 1
    return end - talon[0]


def cards_to_draw(board: Board, left: int, talon: Talon, furthest: int) -> int:
    """At least this many lie between the stock's top and the last card that the goal needs.

    `furthest` is a place that has to be reached in the order first dealt.
    """
    if not talon[2]:
        return count(left & below(furthest + 1) & ~below(talon[0]))
    slot = DECK_SIZE - 1
    while slot >= talon[0] and not has(left & board.goal, card_at(talon, slot)):
        slot -= 1
    return slot + 1 - talon[0]


def card_at(talon: Talon, slot: int) -> int:
    index = slot - PYRAMID_SIZE
    if slot >= DECK_SIZE or not talon[2]:
        return slot if slot < DECK_SIZE else NOBODY
    code = talon[2] >> (5 * index) if index < _IN_A_WORD else talon[3] >> (5 * (index - _IN_A_WORD))
    return (code & 31) + PYRAMID_SIZE - 1 if code & 31 else NOBODY
