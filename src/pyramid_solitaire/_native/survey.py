"""How many of the numbered deals can be won."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

from .._engine.rules import Rules
from .._solver.driver import numbered_values
from .._solver.searcher import Searcher
from .solve import runtime

# Counted in nodes, not seconds, so that the result is the same on any machine at any load.
NODES_PER_DEAL = 50_000_000

_BATCH = 500
_BATCHES_AHEAD = 4
_DEALS_WORTH_A_PROCESS = 5_000
# Python refuses a larger pool there.
_MOST_JOBS_ON_WINDOWS = 61
_Z_95 = 1.959964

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


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    weight = trials + _Z_95**2
    return max((centre - spread) / weight, 0.0), min((centre + spread) / weight, 1.0)


def survey_batches(numbers: range, rules: Rules, jobs: int) -> Generator[Verdicts, None, None]:
    """A batch at a time, and in order."""
    starts = numbers[::_BATCH]
    solve_from = partial(_solve_batch, last=numbers[-1], rules=rules)
    jobs = min(jobs, math.ceil(len(numbers) / _DEALS_WORTH_A_PROCESS))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if jobs == 1:
        yield from map(solve_from, starts)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _leave_with_parent)
    waiting: deque[Future[Verdicts]] = deque()
    try:
        for first in starts:
            with _ctrl_c_held() if len(waiting) < jobs else nullcontext():
                waiting.append(pool.submit(solve_from, first))
            if len(waiting) > _BATCHES_AHEAD * jobs:
                yield waiting.popleft().result()
        yield from (batch.result() for batch in waiting)
    except BrokenProcessPool:
        raise ChildProcessError(
            "A worker process died, perhaps for lack of memory. Try again with fewer --jobs."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Ctrl-C reaches the whole process group. Workers are born ignoring it; we stop them."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _leave_with_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        if parent:
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _solve_batch(first: int, last: int, rules: Rules) -> Verdicts:
    deals = map(numbered_values, range(first, min(first + _BATCH, last + 1)))
    found = Searcher(runtime()).sift(rules, deals, nodes_each=NODES_PER_DEAL)
    return [deal.can_win for deal in found]
