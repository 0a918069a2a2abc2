"""The most points, and the most Aces, under Relaxed rules on one core."""

import argparse
import resource
import shlex
import statistics
import subprocess
from functools import partial

from pyramid_solitaire import Deal, Position, Rules, solve

from .report import milliseconds, report
from .solver import one_a_line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer", help="a command that takes the aim, reads decks, and prints ms for each"
    )
    parser.add_argument("--peer-sample", type=int, default=16)
    options = parser.parse_args()
    deals = [Deal.numbered(number) for number in range(1, 1001)]
    starts, sample = [Position(deal, Rules.RELAXED) for deal in deals], options.peer_sample
    solve(starts[0], most="points")
    for aim in ("points", "A"):
        times = [milliseconds(partial(solve, start, most=aim)) for start in starts]
        report(f"Most {aim}, mean of {len(times):,}", statistics.mean(times), "ms")
        report("  worst", max(times), "ms")
        if options.peer:
            command = [*shlex.split(options.peer), aim]
            printed = subprocess.check_output(command, input=one_a_line(deals[:sample]), text=True)
            theirs = statistics.mean(map(float, printed.split()))
            report(f"  the peer, mean of the first {sample}", theirs, "ms")
            report("  over ours on those", theirs / statistics.mean(times[:sample]), "x")
    report("Process peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000, "MB")


if __name__ == "__main__":
    main()
