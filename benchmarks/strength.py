"""How well the grades and the fair hints hold, on deals that neither was tuned on."""

import argparse
import multiprocessing
from collections import Counter
from itertools import count, islice

from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.grading import graded
from pyramid_solitaire._coach.odds import fair_move
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._native.survey import wilson_interval
from pyramid_solitaire._solver.searcher import Searcher

from .report import report

FIRST_DEAL = 500_000_001


def first_pair_wins(position: Position) -> bool:
    """A player unlike the grader's: it never hesitates, and takes the first removal in sight."""
    while moves := position.legal_moves():
        position = position.play(moves[0])
    return position.status == "won"


def fair_hints_win(number: int) -> bool:
    searcher, position = Searcher(runtime()), Position(Deal.numbered(number))
    # Stopping once the game is truly lost saves time; the hints never learn of it.
    while searcher.can_win(position):
        moves = position.legal_moves()
        if not moves:
            return True
        hint = fair_move(searcher, position) if len(moves) > 1 else None
        position = position.play(hint[0] if hint else moves[0])
    return False


def grades(deals: int) -> None:
    for title, rules in PRESETS.items():
        played, won = Counter[str](), Counter[str]()
        for number, grade in islice(graded(Searcher(runtime()), rules, count(FIRST_DEAL)), deals):
            played[grade] += 1
            won[grade] += first_pair_wins(Position(Deal.numbered(number), rules))
        for grade in GRADES:
            what = f"{title}, {grade}: first-pair player wins {won[grade]} of {played[grade]}"
            report(what, 100 * won[grade] / played[grade], "%")


def fair_hints(deals: int) -> None:
    winnable = graded(Searcher(runtime()), Rules.CLASSIC, count(FIRST_DEAL))
    with multiprocessing.get_context("spawn").Pool() as pool:
        wins = sum(pool.map(fair_hints_win, [number for number, _ in islice(winnable, deals)], 5))
    low, high = wilson_interval(wins, deals)
    what = f"Fair hints win {wins} of {deals} ({low:.0%} to {high:.0%})"
    report(what, 100 * wins / deals, "%")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--graded-deals", type=int, default=3000)
    parser.add_argument("--fair-deals", type=int, default=500)
    options = parser.parse_args()
    grades(options.graded_deals)
    fair_hints(options.fair_deals)
