"""How often an error gets a reason, and how long a whole review takes, in simulated games."""

import argparse
import random
import time
from itertools import count, islice

from pyramid_solitaire import Game, Rules, review
from pyramid_solitaire._coach.decisions import weigh_game
from pyramid_solitaire._coach.grading import graded
from pyramid_solitaire._engine.rules import rules_title
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .report import percentile, report
from .strength import FIRST_DEAL

_OVERLOOKED = 0.1


def played_casually(number: int, rules: Rules) -> Game:
    """It takes a pair at random, and now and then any move at all."""
    game, chance = Game(number, rules), random.Random(number)
    while game.position.status == "playing":
        moves = game.legal_moves()
        removals = [move for move in moves if move.cards]
        game.play(chance.choice(removals if removals and chance.random() > _OVERLOOKED else moves))
    return game


def measure(rules: Rules, games: int) -> None:
    reasons, seconds = [], []
    for number, _ in islice(graded(Searcher(runtime()), rules, count(FIRST_DEAL)), games):
        game, start = played_casually(number, rules), time.perf_counter()
        review(game)
        seconds.append(time.perf_counter() - start)
        weighed = weigh_game(Searcher(runtime()), game)
        reasons += [each.reason for each in weighed if each.mark in ("mistake", "blunder")]
    what = f"{rules_title(rules)}: mistakes and blunders with a reason, of {len(reasons)}"
    report(what, 100 * sum(map(bool, reasons)) / len(reasons), "%")
    report("  a whole review, 95th percentile", percentile(seconds, 95), "s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    for each in (Rules.CLASSIC, Rules.RELAXED):
        measure(each, parser.parse_args().games)
