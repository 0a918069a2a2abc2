"""Whether a deal is fair: a player who never errs on the cards in sight should win it.

The test plays a few careful games, until every card has been seen. Wherever a move would lose, the
coach must be able to call it an error from the seen cards alone. It is an estimate, not a proof.
"""

import random
from collections.abc import Iterable, Iterator

from .._engine.deals import Deal
from .._engine.grades import Grade
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._engine.rules import Rules
from .._solver.searcher import Effort, Odds, Searcher
from .decisions import ERRORS, mark_of
from .grading import deals_of
from .hints import moves_by_appeal, winning_moves
from .odds import FOR_WEIGHING

# The first takes the best move at each choice, and the others any that is nearly as good.
_GAMES = 5
# Wider than a sound move's nine tenths, because a glance is rough.
_NEARLY_AS_GOOD = 0.8
# Enough to steer by, and to settle most choices at a fifth of the cost of weighing them.
_GLANCE = Effort(orders=1_200, winnable_orders=60, nodes=25_000)


class FairnessTest:
    """The test of one deal, in steps that are short enough to keep no hint waiting."""

    def __init__(self, deal: Deal, rules: Rules) -> None:
        self._start = self._position = Position(deal, rules)
        self._game = 0
        # At each choice that has been looked at, the best first.
        self._careful_moves: dict[Position, list[Move]] = {}
        # None until it is known.
        self.is_fair: bool | None = None

    def step(self, searcher: Searcher) -> None:
        """Look at one more choice."""
        if not self._play_to_a_new_choice():
            self.is_fair = searcher.can_win(self._start)
        elif moves := _careful_moves(searcher, self._position):
            # A new dictionary, so that a copy of the test shares nothing that changes.
            self._careful_moves = self._careful_moves | {self._position: moves}
        else:
            self.is_fair = False

    def _play_to_a_new_choice(self) -> bool:
        """Return False once all the games are played."""
        while self._game < _GAMES:
            position = self._position
            moves = moves_by_appeal(position)
            if not (moves and position.unseen):
                self._game, self._position = self._game + 1, self._start
            elif len(moves) == 1 or is_harmless(position, moves[0]):
                self._position = position.play(moves[0])
            elif careful := self._careful_moves.get(position):
                self._position = position.play(careful[int(self._luck() * len(careful))])
            else:
                return True
        return False

    def _luck(self) -> float:
        """Return a number from 0 up to 1 that is the same in every version of Python."""
        seed = f"{self._game} {len(self._position.remaining)} {len(self._position.stock)}"
        return random.Random(seed).random() if self._game else 0


def is_fair(searcher: Searcher, deal: Deal, rules: Rules) -> bool:
    test = FairnessTest(deal, rules)
    while test.is_fair is None:
        test.step(searcher)
    return test.is_fair


def fair_deals(
    searcher: Searcher, rules: Rules, grade: Grade, numbers: Iterable[int]
) -> Iterator[int]:
    """Yield most of those among `numbers` that are fair and have this grade."""
    candidates = deals_of(searcher, rules, grade, numbers)
    return (number for number in candidates if is_fair(searcher, Deal.numbered(number), rules))


def _careful_moves(searcher: Searcher, position: Position) -> list[Move]:
    """Return none if a careful player could lose here."""
    moves, winners = moves_by_appeal(position), winning_moves(searcher, position)
    if not winners:
        return []
    odds = searcher.odds(position, _GLANCE, moves)
    if not _tells_apart(odds, winners, moves):
        odds = searcher.odds(position, FOR_WEIGHING, moves)
        if not _tells_apart(odds, winners, moves):
            return []
    least = _NEARLY_AS_GOOD * max(map(odds.wins, winners))
    return sorted((m for m in winners if odds.wins(m) >= least), key=odds.wins, reverse=True)


def _tells_apart(odds: Odds, winners: list[Move], moves: list[Move]) -> bool:
    """Return whether the sample shows each losing move to be an error."""
    best = max(winners, key=odds.wins)
    return all(mark_of(odds, best, move) in ERRORS for move in moves if move not in winners)
