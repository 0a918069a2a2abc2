"""How much the fair hint loses against perfect play without peeking, late in the stock."""

import argparse
import random
from contextlib import closing
from functools import partial
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

from pyramid_solitaire import Game, Move, Position, Rules
from pyramid_solitaire._coach.choosing import fair_move
from pyramid_solitaire._coach.hints import moves_by_appeal
from pyramid_solitaire._coach.odds import FOR_WEIGHING, best_move
from pyramid_solitaire._engine.rules import rules_title
from pyramid_solitaire._native.pool import in_processes, jobs_for
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .blind_play import BlindPlay
from .report import percentile
from .strength import FIRST_DEAL

_UNSEEN = 8
_RESAMPLES = 4_000


class Chances(NamedTuple):
    """Each is given that the game can still be won."""

    perfect: float
    hint: float
    # Of a hint that follows no line, and only counts the orders that each move leaves winnable.
    by_count: float


def chances_in(rules: Rules, number: int) -> Chances | None:
    """Return None if the hint wins the deal, or loses it, before so few cards are unseen."""
    searcher, position = Searcher(runtime()), Game(number, rules).position
    hint = partial(fair_move, searcher)

    def by_count(at: Position) -> Move:
        return best_move(searcher, at, moves_by_appeal(at))

    while searcher.can_win(position) and not position.is_won:
        if len(position.unseen) == _UNSEEN:
            play = BlindPlay(searcher)
            # We know that the true order is one of the winnable ones, and the player does not.
            hidden = position.unseen
            winnable = searcher.odds_over(position, hidden, FOR_WEIGHING, (), is_exact=True).share()
            return Chances(*(play.chance(position, p) / winnable for p in (None, hint, by_count)))
        move = hint(position)
        assert move, "A game that can be won has a move."
        position = position.play(move)
    return None


def show(what: str, shares: list[float]) -> None:
    chance = random.Random(0)
    means = [fmean(chance.choices(shares, k=len(shares))) for _ in range(_RESAMPLES)]
    low, high = percentile(means, 2.5), percentile(means, 97.5)
    print(f"  {what:28}{fmean(shares):8.3%} ({low:.3%} to {high:.3%})", flush=True)


def measure(rules: Rules, positions: int) -> None:
    work = partial(chances_in, rules)
    with closing(in_processes(work, count(FIRST_DEAL), jobs_for(None))) as results:
        found = list(islice(filter(None, results), positions))
    print(f"{rules_title(rules)}, {positions} positions with {_UNSEEN} cards unseen")
    show("Perfect play wins", [each.perfect for each in found])
    show("The hint loses", [each.perfect - each.hint for each in found])
    show("Counting alone loses", [each.perfect - each.by_count for each in found])
    show("Following lines gains", [each.hint - each.by_count for each in found])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classic", type=int, default=200, metavar="POSITIONS")
    parser.add_argument("--relaxed", type=int, default=100, metavar="POSITIONS")
    options = parser.parse_args()
    measure(Rules.CLASSIC, options.classic)
    measure(Rules.RELAXED, options.relaxed)
