"""Verdicts in each game of the family, under its own rules, on one core."""

import argparse
import resource
import statistics
from functools import partial

from pyramid_solitaire import Deal, Position, Rules, solve
from pyramid_solitaire._engine.family import FAMILY

from .report import milliseconds, percentile, report
from .solver import search_times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--slow-deals", type=int, default=100, help="for shortest wins and --most")
    options = parser.parse_args()
    deals = [Deal.numbered(number) for number in range(1, options.deals + 1)]
    for game, variant in FAMILY.items():
        rules = Rules(game=game)
        # A search that ends unknown raises, so these figures mean that none did.
        times = search_times(deals, rules)
        report(f"{variant.title}: verdict, mean of {len(deals):,}", statistics.mean(times), "ms")
        report("  99th percentile", percentile(times, 99), "ms")
        report("  worst", max(times), "ms")
        starts = [Position(deal, rules) for deal in deals[: options.slow_deals]]
        aims = {
            "shortest win": partial(solve, shortest=True),
            "most points": partial(solve, most="points"),
        }
        for aim, search in aims.items():
            times = [milliseconds(partial(search, start)) for start in starts]
            report(f"  {aim}, mean of {len(starts):,}", statistics.mean(times), "ms")
            report("    worst", max(times), "ms")
    report("Process peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000, "MB")


if __name__ == "__main__":
    main()
