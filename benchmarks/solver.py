"""The solver on one core: the search alone, then end to end through `pyramid solve -`."""

import argparse
import csv
import json
import os
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from harness.program import PYRAMID
from pyramid_solitaire import Deal, Position, Rules, read_deals
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .report import milliseconds, percentile, report, scratch_folder


def read_decks(path: Path) -> tuple[list[Deal], list[int]]:
    """Typed deals, or a CSV of `cards` with the `shortest` Relaxed win of each (0: none)."""
    if path.suffix != ".csv":
        return read_deals(path.read_bytes()), []
    with path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    known = [int(row["shortest"]) for row in rows if "shortest" in row]
    return [Deal(row["cards"]) for row in rows], known


def one_a_line(deals: Sequence[Deal]) -> str:
    return "".join(" ".join(deal.cards) + "\n" for deal in deals)


def through_command(deals: Sequence[Deal], *flags: str) -> tuple[float, float, list[int]]:
    """Milliseconds a deal, start-up apart; peak megabytes; and each win's length."""
    with scratch_folder() as folder:
        (folder / "deals").write_text(one_a_line(deals))
        command = [*PYRAMID, "solve", "-", "--json", *flags]
        reading = milliseconds(lambda: read_deals(one_a_line(deals)))
        with (folder / "deals").open() as given:
            process = subprocess.Popen(command, stdin=given, stdout=subprocess.PIPE)
        assert process.stdout
        # The first answer ends start-up. The deals were read before it, so that is added back.
        lines = [process.stdout.readline()]
        start = time.perf_counter()
        lines += process.stdout.readlines()
        megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1000
        total = (time.perf_counter() - start) * 1000 + reading
    answers = [json.loads(line) for line in lines]
    assert all(answer["verdict"] != "unknown" for answer in answers)
    return total / len(deals), megabytes, [len(answer["moves"]) for answer in answers]


def search_times(deals: Sequence[Deal], rules: Rules, *, shortest: bool = False) -> list[float]:
    searcher = Searcher(runtime())
    search = searcher.shortest_line if shortest else searcher.can_win
    search(Position(Deal.numbered(7), Rules.RELAXED))
    return [milliseconds(partial(search, Position(deal, rules))) for deal in deals]


def classic() -> None:
    deals = [Deal.numbered(number) for number in range(1, 10_001)]
    times = search_times(deals, Rules.CLASSIC)
    whole, megabytes, _ = through_command(deals)
    report("Classic verdict, mean of 10,000", statistics.mean(times), "ms")
    report("  99th percentile", percentile(times, 99), "ms")
    report("  worst", max(times), "ms")
    report("  added by the command", whole - statistics.mean(times), "ms")
    report("  process peak", megabytes, "MB")


def relaxed(deals: list[Deal], known: list[int], peer: str | None, sample: int) -> None:
    flags = ("--redeals=2", "--goal=pyramid")
    verdicts = search_times(deals, Rules.RELAXED)
    whole, _, _ = through_command(deals, *flags)
    report(f"Relaxed verdict, mean of {len(deals):,}", statistics.mean(verdicts), "ms")
    report("  added by the command", whole - statistics.mean(verdicts), "ms")
    shortest = search_times(deals, Rules.RELAXED, shortest=True)
    _, megabytes, lengths = through_command(deals, *flags, "--shortest")
    report("Relaxed shortest win, mean", statistics.mean(shortest), "ms")
    report("  worst", max(shortest), "ms")
    report("  process peak", megabytes, "MB")
    if known:
        report("  lengths that differ from the file's", sum(map(int.__ne__, lengths, known)), "")
    if peer:
        printed = subprocess.check_output(
            shlex.split(peer), input=one_a_line(deals[:sample]), text=True
        )
        theirs = statistics.mean(map(float, printed.split()))
        report(f"Peer's shortest win, mean of the first {sample}", theirs, "ms")
        report("  over our verdict", theirs / statistics.mean(verdicts[:sample]), "x")
        report("  over our shortest win", theirs / statistics.mean(shortest[:sample]), "x")


def start_up() -> None:
    solve = partial(subprocess.run, [*PYRAMID, "solve", "7"], capture_output=True)
    report(
        "pyramid solve 7, median of 9",
        statistics.median(milliseconds(solve) for _ in range(9)),
        "ms",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=Path, help="for the Relaxed figures, not deals 1 to 1,000")
    parser.add_argument("--peer", help="a command that reads decks, and prints ms for each")
    parser.add_argument("--peer-sample", type=int, default=100)
    options = parser.parse_args()
    numbered = [Deal.numbered(number) for number in range(1, 1001)]
    deals, known = read_decks(options.decks) if options.decks else (numbered, [])
    start_up()
    classic()
    relaxed(deals, known, options.peer, options.peer_sample)


if __name__ == "__main__":
    main()
