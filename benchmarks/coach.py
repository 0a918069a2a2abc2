"""The coach under Classic rules, through HTTP to the real program."""

import random
import threading
from functools import partial

from harness.chromium import chromium
from harness.client import Client
from harness.player import Player
from harness.program import Program
from pyramid_solitaire import Game

from .report import percentile, report, scratch_folder
from .table import click_waits, seconds_to_start


def time_the_coach(client: Client) -> None:
    chance = random.Random(0)
    deals, hints, fair_hints, reviews = [], [], [], []
    for kind in ("easy", "medium", "hard") * 15:
        deals.append(client.milliseconds_for("new", kind=kind))
        game = Game(client.read("view")["number"])
        while moves := game.legal_moves():
            hints.append(client.milliseconds_for("hint"))
            if chance.random() < 0.1:
                fair_hints.append(client.milliseconds_for("hint", fair=True))
            game.play(chance.choice(moves[:-1] or moves))
            client.play([str(game.moves[-1])])
        reviews.append(client.milliseconds_for("review"))
    for what, times in (
        ("New graded deal", deals),
        ("Hint", hints),
        ("Fair hint", fair_hints),
        ("Losing move found", reviews),
    ):
        report(f"{what}, 95th percentile of {len(times)}", percentile(times, 95), "ms")


def keep_reviewing(url: str, done: threading.Event) -> None:
    """Ask the coach to sample without a pause, as a review in another window would."""
    with Client(url) as client:
        while not done.is_set():
            client.attempt("review/summary")  # Each move makes the question stale.
            client.attempt("progress/study")


def main() -> None:
    with chromium() as browser, scratch_folder() as folder:
        with Program(folder, "--port", "0") as program, Client(program.url) as client:
            time_the_coach(client)
            done = threading.Event()
            reviewer = threading.Thread(target=partial(keep_reviewing, program.url, done))
            reviewer.start()
            waits = click_waits(Player(browser.new_page(), program.url), range(1, 4))
            done.set()
            reviewer.join()
        report("Click to first frame during a review, 95th", percentile(waits, 95), "ms")
        first = seconds_to_start(browser, folder / "new")[1]
        report("Very first launch to a fair deal", first, "s")


if __name__ == "__main__":
    main()
