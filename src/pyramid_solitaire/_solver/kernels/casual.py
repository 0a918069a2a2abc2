"""A casual player, who takes any pair in sight. How often it wins measures how easy a deal is."""

from ..._engine.layout import PYRAMID
from .bits import below, count, lowest, only
from .board import Board, uncovered, within_reach
from .chance import SEED, next_chance
from .talon import can_turn, first_talon, has_stock, tops_of, turned

# Odds of choosing a pair with none, one or two pyramid cards in it.
_PAIR_WEIGHTS = (1, 8, 12)


def play_casually(board: Board, games: int) -> int:
    """Games won. The same board always gives the same answer."""
    chance = SEED
    wins = 0
    for _ in range(games):
        left, talon, left_at_redeal = board.left, first_talon(board), 0
        while left & board.goal:
            ready = uncovered(board, left) | tops_of(board, left, talon)
            chance, gone = _choose(board, left, ready, chance)
            if gone:
                left ^= gone
            elif has_stock(left, talon):
                talon = turned(board, left, talon)
            # A pass that removed nothing ends it, unless the few that are left may differ.
            elif can_turn(left, talon) and (
                left != left_at_redeal or (board.piles > 1 and talon[1] > 0)
            ):
                talon, left_at_redeal = turned(board, left, talon), left
            else:
                break
        if not left & board.goal:
            wins += 1
    return wins


def _choose(board: Board, left: int, ready: int, chance: int) -> tuple[int, int]:
    """The random generator's next state, and the cards to remove: none to draw instead."""
    cards = ready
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
