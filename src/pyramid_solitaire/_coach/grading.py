"""Easy, Medium and Hard: how often a casual player wins a deal."""

from collections.abc import Iterable, Iterator
from itertools import tee

from .._engine.deals import Deal, random_deal_number
from .._engine.grades import Grade
from .._engine.rules import Rules
from .._solver.budget import OutOfBudgetError
from .._solver.driver import numbered_values, values_of
from .._solver.searcher import Searcher, Sifted

_GAMES = 200
_EASY_FROM = 0.55
_MEDIUM_FROM = 0.2
# Under Classic rules one shuffle in 750 is Easy. A few games rule out most sooner than a search.
_TRIAL_GAMES: dict[Grade, int] = {"easy": 3, "medium": 8, "hard": 0}
# Few enough that little is graded beyond the deal that is wanted.
_BATCH = 32
# A rare deal of Tut's Tomb takes a second to decide. Another is found sooner.
_MOST_NODES = 30_000


def grade_of(searcher: Searcher, deal: Deal, rules: Rules) -> Grade | None:
    """None if the deal cannot be won."""
    (sifted,) = searcher.sift(rules, [values_of(deal.cards)], casual_games=_GAMES)
    if sifted.can_win is None:
        raise OutOfBudgetError
    return _grade(sifted) if sifted.can_win else None


def graded(
    searcher: Searcher, rules: Rules, numbers: Iterable[int], **haste: int
) -> Iterator[tuple[int, Grade]]:
    """Those of the deals that can be won. With limits for `Searcher.sift`, some are passed over."""
    numbers, ahead = tee(numbers)
    deals = map(numbered_values, ahead)
    found = searcher.sift(rules, deals, casual_games=_GAMES, batch=_BATCH, **haste)
    for number, sifted in zip(numbers, found, strict=True):
        if sifted.can_win is None and not haste:
            raise OutOfBudgetError
        if sifted.can_win:
            yield number, _grade(sifted)


def deals_of(
    searcher: Searcher, rules: Rules, grade: Grade, numbers: Iterable[int]
) -> Iterator[int]:
    """Most of those among `numbers` that have this grade."""
    candidates = graded(
        searcher, rules, numbers, trial_games=_TRIAL_GAMES[grade], nodes_each=_MOST_NODES
    )
    return (number for number, found in candidates if found == grade)


def find_deal(searcher: Searcher, rules: Rules, grade: Grade) -> int:
    """The number of a random deal of this grade."""
    return next(deals_of(searcher, rules, grade, iter(random_deal_number, None)))


def _grade(sifted: Sifted) -> Grade:
    ease = sifted.casual_wins / _GAMES
    return "easy" if ease >= _EASY_FROM else "medium" if ease >= _MEDIUM_FROM else "hard"
