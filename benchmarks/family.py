"""Each search under each preset, on one core and within 100 MB."""

import argparse
import resource
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

from pyramid_solitaire import Deal, Position, Rules, Solution, solve
from pyramid_solitaire._engine.rules import PRESETS

from .report import report

MEGABYTES = 100
RULE_SETS = (*PRESETS.values(), Rules(game="apophis", redeals=None))
SEARCHES = {
    "verdict": partial(solve, megabytes=MEGABYTES),
    "shortest win": partial(solve, megabytes=MEGABYTES, shortest=True),
    "most points": partial(solve, megabytes=MEGABYTES, most="points"),
    "most Aces": partial(solve, megabytes=MEGABYTES, most="A"),
}


def measure(what: str, search: Callable[[Position], Solution], starts: Sequence[Position]) -> None:
    times, unsettled = [], []
    for number, start in enumerate(starts, 1):
        began = time.perf_counter()
        unsettled += [number] if search(start).ran_out else []
        times.append((time.perf_counter() - began) * 1000)
    report(f"{what}, mean of {len(starts):,}", statistics.mean(times), "ms")
    report(f"  worst: deal {times.index(max(times)) + 1}", max(times), "ms")
    print(f"  ran out: {', '.join(map(str, unsettled)) or 'none'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2_000)
    deals = [Deal.numbered(number) for number in range(1, parser.parse_args().deals + 1)]
    solve(Position(deals[0]))
    for rules in RULE_SETS:
        starts = [Position(deal, rules) for deal in deals]
        for name, search in SEARCHES.items():
            measure(f"{rules}: {name}", search, starts)
    report("Process peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000, "MB")


if __name__ == "__main__":
    main()
