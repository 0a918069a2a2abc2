"""How many of the numbered deals can be won."""

import math
from collections.abc import Generator
from dataclasses import dataclass
from functools import partial

from .._engine.rules import Rules
from .._solver.driver import numbered_values
from .._solver.searcher import Searcher
from .intervals import wilson_interval
from .pool import in_processes, jobs_for
from .solve import runtime

# Counted in nodes, not seconds, so that the result is the same on any machine at any load.
NODES_PER_DEAL = 50_000_000

_BATCH = 500
_DEALS_WORTH_A_PROCESS = 5_000

# Whether each deal can be won. None if that is unknown.
Verdicts = list[bool | None]


@dataclass(frozen=True)
class Tally:
    deals: int = 0
    winnable: int = 0
    unknown: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.deals + other.deals, self.winnable + other.winnable, self.unknown + other.unknown
        )

    def interval(self) -> tuple[float, float]:
        """The win rate's 95% interval, wide enough for unknown deals to fall either way."""
        return (
            wilson_interval(self.winnable, self.deals)[0],
            wilson_interval(self.winnable + self.unknown, self.deals)[1],
        )


def survey_batches(
    numbers: range, rules: Rules, jobs: int | None
) -> Generator[Verdicts, None, None]:
    """A batch at a time, and in order."""
    starts = numbers[::_BATCH]
    solve_from = partial(_solve_batch, last=numbers[-1], rules=rules)
    jobs = min(jobs_for(jobs), math.ceil(len(numbers) / _DEALS_WORTH_A_PROCESS))
    yield from in_processes(solve_from, starts, jobs) if jobs > 1 else map(solve_from, starts)


def _solve_batch(first: int, last: int, rules: Rules) -> Verdicts:
    deals = map(numbered_values, range(first, min(first + _BATCH, last + 1)))
    found = Searcher(runtime()).sift(rules, deals, nodes_each=NODES_PER_DEAL)
    return [deal.can_win for deal in found]
