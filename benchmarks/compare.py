"""This checkout beside another install, turn and turn about, so that both meet the same load."""

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from pathlib import Path

from harness.chromium import chromium
from harness.client import Client
from harness.program import Program
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire._engine.rules import PRESETS

from .report import milliseconds, percentile, scratch_folder
from .solver import one_a_line
from .strength import FIRST_DEAL
from .table import seconds_to_start

BULK = """
import json, sys, time
from pyramid_solitaire import Game, Rules, solve
rules, deals, asked = Rules.parse(sys.argv[1]), int(sys.argv[2]), json.loads(sys.argv[3])
starts = [Game(number, rules).position for number in range(1, deals + 1)]
solve(Game(7, Rules.RELAXED).position, shortest=True)
times = []
for start in starts:
    began = time.perf_counter()
    solve(start, **asked)
    times.append((time.perf_counter() - began) * 1000)
print(*times)
"""

PLAIN_PLAY = """
import random, sys, time
from pyramid_solitaire import Game, PlayerView, Rules
rules, chance, moves, began = Rules.parse(sys.argv[1]), random.Random(1), 0, time.perf_counter()
for number in range(1, 501):
    game = Game(number, rules)
    while game.position.status == "playing":
        seen = PlayerView(game.position) if sys.argv[2] == "view" else game
        game.play(chance.choice(seen.legal_moves()))
    moves += game.made
print((time.perf_counter() - began) * 1e6 / moves)
"""


def show(what: str, ours: float, theirs: float) -> None:
    print(f"{what:52}{ours:10.3f}{theirs:10.3f}{theirs / ours:8.2f} times as fast", flush=True)


def compare(what: str, other: str, measure: Callable[[str], float], rounds: int = 5) -> None:
    pairs = [(measure(sys.executable), measure(other)) for _ in range(rounds)]
    show(what, *map(statistics.median, zip(*pairs, strict=True)))


def command(*arguments: str, given: str = "") -> Callable[[str], float]:
    def run(python: str) -> None:
        whole = [python, "-m", "pyramid_solitaire", *arguments]
        subprocess.run(whole, input=given, text=True, capture_output=True, check=True)

    return lambda python: milliseconds(lambda: run(python))


def bulk(
    rules: Rules, deals: int, of: Callable[[list[float]], float] = statistics.mean, **asked: object
) -> Callable[[str], float]:
    def run(python: str) -> float:
        whole = [python, "-c", BULK, str(rules), str(deals), json.dumps(asked)]
        return of([*map(float, subprocess.check_output(whole).split())])

    return run


def plain_play(other: str) -> None:
    def microseconds(rules: Rules, through: str, python: str) -> float:
        return float(subprocess.check_output([python, "-c", PLAIN_PLAY, str(rules), through]))

    for name, rules in PRESETS.items():
        compare(f"{name}: a random move (µs)", other, partial(microseconds, rules, "game"), 3)
        compare("  through a PlayerView (µs)", other, partial(microseconds, rules, "view"), 3)


def searches(other: str) -> None:
    for name, rules in PRESETS.items():
        compare(f"{name}: verdict through solve() (ms)", other, bulk(rules, 2_000))
        compare("  shortest win (ms)", other, bulk(rules, 300, shortest=True), 3)
        compare("  most points (ms)", other, bulk(rules, 100, most="points"), 1)
    slowest = bulk(Rules(game="tuts-tomb"), 2_000, max, most="points")
    compare("Tut's Tomb: most points, worst of 2,000 (ms)", other, slowest, 1)


def fair_hints(other: str, folder: Path, deals: int = 12) -> None:
    """At each position of some wins."""
    games = (Game(number) for number in count(FIRST_DEAL))
    winnable = ((game, line) for game in games if (line := solve(game.position).moves))
    with (
        Program(folder / "ours", "--port", "0") as ours,
        Program(folder / "theirs", "--port", "0", python=other) as theirs,
        Client(ours.url) as our_client,
        Client(theirs.url) as their_client,
    ):
        times: dict[Client, list[float]] = {our_client: [], their_client: []}
        time.sleep(5)
        for game, line in islice(winnable, deals):
            for client in times:
                client.open(game.deal)
            for move in line:
                for client, taken in times.items():
                    taken.append(client.milliseconds_for("hint", fair=True))
                    client.play([str(move)])
    what = f"Fair hint, 95th percentile of {len(times[our_client])} (ms)"
    show(what, *(percentile(taken, 95) for taken in times.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python of an environment that holds the other install")
    other = parser.parse_args().python
    relaxed = ("solve", "-", "--json", "--redeals=2", "--goal=pyramid")
    decks = one_a_line([Deal.numbered(number) for number in range(1, 10_001)])
    print(f"{'':52}{'Ours':>10}{'Theirs':>10}")
    compare("solve 7 (ms)", other, command("solve", "7"), 9)
    plain_play(other)
    searches(other)
    compare(
        "survey of 50,000, one core (ms)", other, command("survey", "--deals=50000", "--jobs=1"), 3
    )
    compare("solve - on 10,000 Relaxed deals (ms)", other, command(*relaxed, given=decks))
    with chromium() as browser, scratch_folder() as folder:
        fair_hints(other, folder / "hints")
        own, new = {sys.executable: folder / "ours", other: folder / "theirs"}, count()
        compare(
            "Command to playable table (s)",
            other,
            lambda p: seconds_to_start(browser, own[p], p)[0],
            9,
        )
        compare(
            "The same with no saved games (s)",
            other,
            lambda p: seconds_to_start(browser, folder / str(next(new)), p)[0],
            9,
        )


if __name__ == "__main__":
    main()
