"""Fair odds: from the cards the player has seen, over the orders that the others could have.

The figure is the share of orders that perfect play could win.
"""

import math

from .._engine.layout import DECK_SIZE
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._solver.searcher import Effort, Odds, Searcher
from .hints import moves_by_appeal

FOR_CHART = Effort(orders=600, winnable_orders=600, nodes=40_000)
FOR_HINT = Effort(orders=4_000, winnable_orders=250, nodes=90_000, is_race=True)
FOR_JUDGING = Effort(orders=10_000, winnable_orders=800, nodes=600_000)
FOR_WEIGHING = Effort(orders=4_000, winnable_orders=300, nodes=120_000)

_STANDARD_ERRORS = 2.5


def fair_move(
    searcher: Searcher, position: Position, unseen: int = DECK_SIZE
) -> tuple[Move, Odds] | None:
    """The move that keeps the most orders winnable. None if there is no move at all."""
    moves = moves_by_appeal(position)
    if not moves:
        return None
    moves = moves[:1] if is_harmless(position, moves[0]) else moves
    # With nothing to choose between, the sample only has to give a figure.
    odds = searcher.odds(position, FOR_HINT if len(moves) > 1 else FOR_CHART, moves, unseen)
    return max(moves, key=odds.wins), odds


def lead_of(odds: Odds, move: Move, over: Move) -> tuple[float, float]:
    """The least and the most by which `move` may lead, as a share of the winnable orders."""
    gains = odds.wins(move) - odds.won_by_both[move, over]
    losses = odds.wins(over) - odds.won_by_both[move, over]
    # Both moves met the same orders, so only those on which they differ add to the error.
    # It is taken as if the moves were equal: otherwise three orders that agree would be proof.
    variance = gains + losses + 1
    error = 0 if odds.is_exact else _STANDARD_ERRORS * math.sqrt(variance)
    return (gains - losses - error) / odds.winnable, (gains - losses + error) / odds.winnable
