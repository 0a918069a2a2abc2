"""The move to advise, from the seen cards alone.

Counting the orders that a move leaves winnable flatters one that turns up no card: it is credited
with whichever next move comes out right, though that too must be chosen blind. So late in the
stock such a move is followed to the one that turns up a card, and is worth what its best line is.
"""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

from .._engine.layout import DECK_SIZE
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._solver.searcher import Odds, Searcher
from .decisions import is_error
from .hints import moves_by_appeal
from .odds import odds_at

# Earlier in the stock, following lines takes twice as long and wins no more that can be measured.
_MOST_UNSEEN_TO_FOLLOW = 8
# Each look costs as much as the first count, and a third changes almost nothing.
_MOST_LOOKS = 2

# Counts the wins after each move at a later position, over the same orders as at the first.
Recount = Callable[[Position], dict[Move, int]]


@dataclass(frozen=True, order=True)
class _Line:
    """The best sorts first. Of equals, that is the one whose first move appeals most."""

    orders_lost: int
    appeal: int
    is_open: bool
    age: int
    end: Position = field(compare=False)


def fair_move(searcher: Searcher, position: Position, unseen: int = DECK_SIZE) -> Move | None:
    """Return the best move on the seen cards, or None if there is no move at all."""
    moves = moves_by_appeal(position)
    if len(moves) <= 1 or is_harmless(position, moves[0]):
        return next(iter(moves), None)
    odds = odds_at(searcher, position, unseen)
    by_count = max(moves, key=odds.wins)

    def recount(later: Position) -> dict[Move, int]:
        onward = moves_by_appeal(later)
        return searcher.odds(later, odds.same_orders(), onward, unseen).wins_of(onward)

    move = best_blind_move(position, moves, odds, min(unseen, len(position.unseen)), recount)
    # A review goes by the count, and must not find fault with a hint.
    return move if move == by_count or not is_error(searcher, position, move) else by_count


def best_blind_move(
    position: Position, moves: Sequence[Move], odds: Odds, hidden: int, recount: Recount
) -> Move:
    """Return the first move of the line that keeps most orders winnable until a card turns up."""
    if not (1 < hidden <= _MOST_UNSEEN_TO_FOLLOW and odds.winnable):
        return max(moves, key=odds.wins)
    lines: list[_Line] = []
    ages, looks = count(), 0

    def add(end: Position, wins: int, appeal: int) -> None:
        is_open = len(end.unseen) == len(position.unseen) and bool(end.legal_moves())
        heapq.heappush(lines, _Line(odds.orders - wins, appeal, is_open, -next(ages), end))

    for appeal, move in enumerate(moves):
        add(position.play(move), odds.wins(move), appeal)
    while (line := heapq.heappop(lines)).is_open and looks < _MOST_LOOKS:
        first, *others = moves_by_appeal(line.end)
        if others and not is_harmless(line.end, first):
            wins, looks = recount(line.end), looks + 1
        else:
            wins = {first: odds.orders - line.orders_lost}
        for move, kept in wins.items():
            add(line.end.play(move), kept, line.appeal)
    return moves[line.appeal]
