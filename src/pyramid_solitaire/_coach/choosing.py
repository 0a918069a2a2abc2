"""The move to advise, from the seen cards alone.

Counting the orders that a move leaves winnable flatters one that turns up no card: it is credited
with whichever next move comes out right, though that too must be chosen blind. So late in the
stock such a move is followed to the one that turns up a card, and is worth what its best line is.
"""

import heapq
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count

from .._engine.cards import Card
from .._engine.layout import DECK_SIZE
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._solver.searcher import Odds, Searcher
from .decisions import is_error
from .hints import moves_by_appeal
from .odds import odds_at

# `benchmarks.hint_loss` shows the gain this far. With more, a hint would take twice as long.
_MOST_UNSEEN_TO_FOLLOW = 8
# Each look costs as much as the first count.
_MOST_LOOKS = 2

# Counts the wins after some moves at a later position, over the same orders as at the first.
Recount = Callable[[Position, list[Move]], Odds]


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

    def recount(later: Position, onward: list[Move]) -> Odds:
        return searcher.odds(later, odds.same_orders(), onward, unseen)

    move = best_blind_move(position, position.unseen[::-1][:unseen], odds, recount)
    # A review goes by the count, and must not find fault with a hint.
    return move if move == by_count or not is_error(searcher, position, move) else by_count


def blind_moves(position: Position, hidden: Collection[Card]) -> list[Move]:
    """Return the moves that need none of the `hidden` cards, by appeal."""
    return [move for move in moves_by_appeal(position) if set(hidden).isdisjoint(move.cards)]


def best_blind_move(
    position: Position, hidden: Collection[Card], odds: Odds, recount: Recount
) -> Move:
    """Return the first move of the line that keeps most orders winnable until a card turns up."""
    moves, face_down = blind_moves(position, hidden), set(hidden).intersection(position.unseen)
    if not (1 < len(hidden) <= _MOST_UNSEEN_TO_FOLLOW and face_down and odds.winnable):
        return max(moves, key=odds.wins)
    lines: list[_Line] = []
    ages, looks = count(), 0

    def add(end: Position, wins: int, appeal: int) -> None:
        is_open = face_down.issubset(end.unseen) and bool(blind_moves(end, hidden))
        heapq.heappush(lines, _Line(odds.orders - wins, appeal, is_open, -next(ages), end))

    for appeal, move in enumerate(moves):
        add(position.play(move), odds.wins(move), appeal)
    while (line := heapq.heappop(lines)).is_open and looks < _MOST_LOOKS:
        onward = blind_moves(line.end, hidden)
        if len(onward) == 1 or is_harmless(line.end, onward[0]):
            add(line.end.play(onward[0]), odds.orders - line.orders_lost, line.appeal)
            continue
        later, looks = recount(line.end, onward), looks + 1
        for move in onward:
            add(line.end.play(move), later.wins(move), line.appeal)
    return moves[line.appeal]
