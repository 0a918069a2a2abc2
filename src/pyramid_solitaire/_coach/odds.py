"""Fair odds: from the cards the player has seen, over the orders that the others could have.

The figure is the share of orders that perfect play could win.
"""

import math
from collections.abc import Sequence

from .._engine.layout import DECK_SIZE
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._solver.searcher import Effort, Odds, Searcher
from .hints import moves_by_appeal

FOR_CHART = Effort(orders=600, winnable_orders=600, nodes=40_000)
FOR_WEIGHING = Effort(orders=4_000, winnable_orders=300, nodes=120_000)

_STANDARD_ERRORS = 2.5
# A review asks about each move and then about them all, and a hint may have asked already.
MOST_REMEMBERED = 600
_remembered: dict[tuple[Position, int], Odds] = {}


def odds_at(searcher: Searcher, position: Position, unseen: int = DECK_SIZE) -> Odds:
    """Return the one sample by which hints, reviews and puzzles judge the moves at a position."""
    key = position, min(unseen, len(position.unseen))
    odds = _remembered.get(key) or searcher.odds(
        position, FOR_WEIGHING, moves_by_appeal(position), unseen
    )
    if len(_remembered) >= MOST_REMEMBERED:
        for oldest in list(_remembered)[: MOST_REMEMBERED // 3]:
            _remembered.pop(oldest, None)
    _remembered[key] = odds
    return odds


def best_move(
    searcher: Searcher, position: Position, among: Sequence[Move], unseen: int = DECK_SIZE
) -> Move:
    """Return the move that keeps the most orders winnable. Of equals, it takes the first."""
    if len(among) == 1 or is_harmless(position, among[0]):
        return among[0]
    return max(among, key=odds_at(searcher, position, unseen).wins)


def chances_at(searcher: Searcher, position: Position) -> float:
    """Return a quick estimate of the share of the orders that can be won."""
    return 1.0 if position.is_won else searcher.odds(position, FOR_CHART).likely_share()


def lead_of(odds: Odds, move: Move, over: Move) -> tuple[float, float]:
    """The least and the most by which `move` may lead, as a share of the winnable orders."""
    gains = odds.wins(move) - odds.won_by_both[move, over]
    losses = odds.wins(over) - odds.won_by_both[move, over]
    # Both moves met the same orders, so only those on which they differ add to the error.
    # It is taken as if the moves were equal: otherwise three orders that agree would be proof.
    variance = gains + losses + 1
    error = 0 if odds.is_exact else _STANDARD_ERRORS * math.sqrt(variance)
    return (gains - losses - error) / odds.winnable, (gains - losses + error) / odds.winnable
