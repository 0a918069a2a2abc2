"""Where a fair deal comes from: a list that is shipped with the game, or a search."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain

from .._engine.deals import Deal, in_random_order, random_deal_number
from .._engine.grades import Grade
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .fair_lists import FAIR_LISTS
from .fairness import FairnessTest, fair_deals
from .grading import find_deal


@dataclass(frozen=True)
class DealSearch:
    """The search for one fair deal. Each step returns the next, so any worker can take it."""

    rules: Rules
    grade: Grade
    # The deal under test or, with no test, the one that has passed.
    number: int | None = None
    test: FairnessTest | None = None

    @property
    def found(self) -> int | None:
        return None if self.test else self.number

    def step(self, searcher: Searcher) -> "DealSearch":
        if self.test is None or self.test.is_fair is False:
            number = find_deal(searcher, self.rules, self.grade)
            return replace(
                self, number=number, test=FairnessTest(Deal.numbered(number), self.rules)
            )
        test = copy(self.test)
        test.step(searcher)
        return replace(self, test=None if test.is_fair else test)


def listed_deals(rules: Rules, grade: Grade) -> list[int]:
    """Return the numbers of the fair deals that are shipped. Only a preset has any."""
    return [*map(int, FAIR_LISTS.get((str(rules), grade), "").split())]


def different_deals(searcher: Searcher, rules: Rules, grade: Grade) -> Iterator[int]:
    """Yield fair deals at random and without end, the listed ones first."""
    fresh = fair_deals(searcher, rules, grade, iter(random_deal_number, None))
    given = set()
    for number in chain(in_random_order(listed_deals(rules, grade)), fresh):
        if number not in given:
            given.add(number)
            yield number
