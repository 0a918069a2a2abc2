"""What a player sees as an array of numbers, and each move as a number."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations_with_replacement
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._engine.cards import KING, VALUES, Card
from .._engine.errors import IllegalMoveError
from .._engine.family import Variant
from .._engine.layout import PYRAMID_SIZE, STOCK_SIZE
from .._engine.moves import Move
from .._engine.player_view import PlayerView
from .._engine.rules import Rules, variant_of

Numbers: TypeAlias = NDArray[np.int8]

TURN = 0  # The action that draws or redeals.
_UNSEEN = KING + 1
_UNLIMITED = 5
_OF_A_RANK = 4

# The highest value of each part of an observation, in their order.
HIGHEST = np.array(
    [
        *[KING] * PYRAMID_SIZE,
        *[KING] * STOCK_SIZE,  # The piles, which share these places equally.
        *[_UNSEEN] * STOCK_SIZE,
        *[_OF_A_RANK] * KING,  # How many of each rank are unseen.
        _UNLIMITED,
    ],
    np.int8,
)


def observation_of(view: PlayerView) -> Numbers:
    piles, redeals, unseen = view.piles, view.redeals_left, [0] * KING
    for card in view.unseen:
        unseen[VALUES[card] - 1] += 1
    numbers = _ranks(view.pyramid, PYRAMID_SIZE, missing=0)
    for pile in piles:
        numbers += _ranks(pile, STOCK_SIZE // len(piles), missing=0)
    numbers += _ranks(view.stock, STOCK_SIZE, missing=_UNSEEN)
    return np.array([*numbers, *unseen, _UNLIMITED if redeals is None else redeals], np.int8)


def action_count(rules: Rules) -> int:
    return 1 + len(_removals(variant_of(rules)))


def legal_actions(view: PlayerView) -> dict[int, Move]:
    variant = variant_of(view.rules)
    tops = (pile[0] if pile else None for pile in (*view.piles, view.stock))
    places = [*view.pyramid, *tops]

    def action_of(move: Move) -> int:
        held = sorted(map(places.index, move.cards))
        return _removals(variant)[held[0], held[-1]] if held else TURN

    return {action_of(move): move for move in view.legal_moves()}


def mask_of(actions: Iterable[int], rules: Rules) -> Numbers:
    mask = np.zeros(action_count(rules), np.int8)
    mask[list(actions)] = 1
    return mask


def as_strategy(
    policy: Callable[[Numbers, Numbers], SupportsIndex],
) -> Callable[[PlayerView], Move]:
    """Turn a function from an observation and an action mask to an action into a strategy."""

    def strategy(view: PlayerView) -> Move:
        legal = legal_actions(view)
        action = int(policy(observation_of(view), mask_of(legal, view.rules)))
        if action not in legal:
            raise IllegalMoveError(f"Action {action} is not among the legal ones, {sorted(legal)}.")
        return legal[action]

    return strategy


def _ranks(cards: tuple[Card | None, ...], places: int, missing: int) -> list[int]:
    return [VALUES[card] if card else missing for card in cards] + ([0] * (places - len(cards)))


@cache
def _removals(variant: Variant) -> dict[tuple[int, int], int]:
    """Number each two places that a card can be played from. A King has the same one twice."""
    places = range(PYRAMID_SIZE + variant.piles + variant.is_stock_open)
    pairs = combinations_with_replacement(places, 2)
    return {pair: action for action, pair in enumerate(pairs, TURN + 1)}
