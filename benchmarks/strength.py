"""How well the grades and the fair hints hold, on deals that neither was tuned on."""

import argparse
import multiprocessing
from itertools import count, islice, product

from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.dealing import listed_deals
from pyramid_solitaire._coach.grading import graded
from pyramid_solitaire._coach.odds import fair_move
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS, rules_title
from pyramid_solitaire._native.intervals import wilson_interval
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .report import report

FIRST_DEAL = 500_000_001


def first_pair_wins(position: Position) -> bool:
    """A player unlike the grader's: it always takes the first removal in sight."""
    while position.status == "playing":
        position = position.play(position.legal_moves()[0])
    return position.status == "won"


def fair_hints_win(number: int) -> bool:
    searcher, position = Searcher(runtime()), Position(Deal.numbered(number))
    # Stopping once the game is truly lost saves time; the hints never learn of it.
    while searcher.can_win(position):
        move = fair_move(searcher, position)
        if move is None:
            return True
        position = position.play(move)
    return False


def grades() -> None:
    for rules, grade in product(PRESETS.values(), GRADES):
        numbers = listed_deals(rules, grade)
        wins = sum(first_pair_wins(Position(Deal.numbered(n), rules)) for n in numbers)
        what = f"{rules_title(rules)}, {grade}: the first-pair player wins"
        report(what, 100 * wins / len(numbers), "%")


def fair_hints(deals: int) -> None:
    winnable = graded(Searcher(runtime()), Rules.CLASSIC, count(FIRST_DEAL))
    with multiprocessing.get_context("spawn").Pool() as pool:
        wins = sum(pool.map(fair_hints_win, [number for number, _ in islice(winnable, deals)], 2))
    low, high = wilson_interval(wins, deals)
    what = f"Fair hints win {wins} of {deals} ({low:.0%} to {high:.0%})"
    report(what, 100 * wins / deals, "%")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fair-deals", type=int, default=500)
    options = parser.parse_args()
    grades()
    if options.fair_deals:
        fair_hints(options.fair_deals)
