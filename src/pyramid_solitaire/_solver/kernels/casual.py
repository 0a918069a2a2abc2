"""A casual player, who takes any pair in sight. How often it wins measures how easy a deal is."""

from ..._engine.layout import PYRAMID, PYRAMID_SIZE, TALON
from .bits import below, count, lowest, only
from .board import Board, after_redeal, available, stock_top, within_reach
from .chance import SEED, next_chance

# Odds of choosing a pair with none, one or two pyramid cards in it.
_PAIR_WEIGHTS = (1, 8, 12)


def play_casually(board: Board, games: int) -> int:
    """Games won. The same board always gives the same answer."""
    chance = SEED
    wins = 0
    for _ in range(games):
        left, top, redeals, left_at_redeal = board.left, board.top, board.redeals, 0
        while left & board.goal:
            stock = stock_top(left, top)
            chance, gone = _choose(board, left, top, chance)
            if gone:
                left ^= gone
            elif stock:
                top = lowest(stock) + 1
            elif redeals != 0 and left & TALON and left != left_at_redeal:
                top, redeals, left_at_redeal = PYRAMID_SIZE, after_redeal(redeals), left
            else:
                break
        if not left & board.goal:
            wins += 1
    return wins


def _choose(board: Board, left: int, top: int, chance: int) -> tuple[int, int]:
    """The random generator's next state, and the cards to remove: none to draw instead."""
    ready = cards = available(board, left, top)
    if ready & board.kings:
        return chance, ready & board.kings
    chosen = total = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        partners = board.of_value[13 - board.value[card]] & below(card)
        partners &= within_reach(board, left, ready, card)
        while partners:
            pair = only(card) | (partners & -partners)
            partners &= partners - 1
            weight = _PAIR_WEIGHTS[count(pair & PYRAMID)]
            total += weight
            chance = next_chance(chance)
            if chance % total < weight:
                chosen = pair
    return chance, chosen
