"""Easy, Medium and Hard: how often a casual player wins a deal, beside others under those rules."""

from collections.abc import Iterable, Iterator
from itertools import count, islice, tee

from .._engine.deals import Deal, random_deal_number
from .._engine.grades import Grade
from .._engine.layout import DECK_SIZE
from .._engine.rules import Rules
from .._solver.driver import numbered_values, values_of
from .._solver.searcher import Searcher

_GAMES = 200
_YARDSTICK_DEALS = 200
_EASIEST_SHARE = 0.08
_HARDEST_SHARE = 0.35
# Under gentle rules most deals are easy, and the shares above would split hairs.
_ALWAYS_EASY = 0.9
# Few enough that little is graded beyond the deal that is wanted.
_BATCH = 16

# Measured on first need. Classic's are noted here, and held to the measurement by a test, because
# a new player's first deal would wait for them.
_thresholds = {Rules.CLASSIC: (0.0031485576923076923, 0.05865240384615385)}


def grade_of(searcher: Searcher, deal: Deal, rules: Rules) -> Grade | None:
    """None if the deal cannot be won."""
    (ease,) = _eases(searcher, rules, [values_of(deal)])
    return None if ease is None else _grade(searcher, rules, ease)


def graded(searcher: Searcher, rules: Rules, numbers: Iterable[int]) -> Iterator[tuple[int, Grade]]:
    """Those of the deals that can be won."""
    numbers, ahead = tee(numbers)
    for number, ease in zip(
        numbers, _eases(searcher, rules, map(numbered_values, ahead)), strict=True
    ):
        if ease is not None:
            yield number, _grade(searcher, rules, ease)


def find_deal(searcher: Searcher, rules: Rules, grade: Grade) -> int:
    """The number of a random deal of this grade."""
    candidates = graded(searcher, rules, iter(random_deal_number, None))
    return next(number for number, found in candidates if found == grade)


def _eases(searcher: Searcher, rules: Rules, deals: Iterable[bytes]) -> Iterator[float | None]:
    """The casual player's win rate. How far it got parts the many deals that it never wins."""
    for deal in searcher.sift(rules, deals, casual_games=_GAMES, batch=_BATCH):
        progress = deal.casual_removed / (_GAMES * DECK_SIZE)
        yield (deal.casual_wins + progress) / _GAMES if deal.can_win else None


def thresholds(searcher: Searcher, rules: Rules) -> tuple[float, float]:
    if rules not in _thresholds:
        _thresholds[rules] = measure_thresholds(searcher, rules)
    return _thresholds[rules]


def _grade(searcher: Searcher, rules: Rules, ease: float) -> Grade:
    hard_below, easy_from = thresholds(searcher, rules)
    return "easy" if ease >= easy_from else "hard" if ease < hard_below else "medium"


def measure_thresholds(searcher: Searcher, rules: Rules) -> tuple[float, float]:
    """The ease below which a deal is Hard, and from which it is Easy."""
    found = _eases(searcher, rules, map(numbered_values, count(1)))
    eases = sorted(islice((ease for ease in found if ease is not None), _YARDSTICK_DEALS))
    easy_from = min(eases[-int(len(eases) * _EASIEST_SHARE)], _ALWAYS_EASY)
    return min(eases[int(len(eases) * _HARDEST_SHARE)], easy_from / 5), easy_from
