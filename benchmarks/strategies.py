"""How often Pyramid is won by players who cannot see into the stock, and by one who can."""

import argparse
import random

from pyramid_solitaire import Move, PlayerView, Rules, evaluate, fair_move
from pyramid_solitaire._engine.rules import rules_title
from pyramid_solitaire._native.intervals import wilson_interval
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.driver import numbered_values
from pyramid_solitaire._solver.searcher import Searcher

from .strength import FIRST_DEAL


def at_random(view: PlayerView) -> Move:
    return random.choice(view.legal_moves())


def greedy(view: PlayerView) -> Move:
    return view.legal_moves()[0]


def table(rules: Rules, numbers: range) -> None:
    sifted = list(Searcher(runtime()).sift(rules, map(numbered_values, numbers), casual_games=1))
    assert all(each.can_win is not None for each in sifted)
    # No strategy wins the others, so they need not be played.
    winnable = [number for number, each in zip(numbers, sifted, strict=True) if each.can_win]

    def row(player: str, won: int) -> None:
        low, high = wilson_interval(won, len(numbers))
        rate = f"{won / len(numbers):.2%} ({low:.2%} to {high:.2%})"
        print(f"{player:20}{won:6} {rate:28}{won / len(winnable):7.1%} of winnable", flush=True)

    print(f"{rules_title(rules)}, {len(numbers):,} deals")
    row("Random", evaluate(at_random, winnable, rules).won)
    row("Greedy", evaluate(greedy, winnable, rules).won)
    row("Casual", sum(each.casual_wins for each in sifted))
    row("Fair hint", evaluate(fair_move, winnable, rules).won)
    row("Every card known", len(winnable))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    deals = parser.parse_args().deals
    for preset in (Rules.CLASSIC, Rules.RELAXED):
        table(preset, range(FIRST_DEAL, FIRST_DEAL + deals))
