"""Whether good play wins fair deals, and whether a review faults a game that is played by Hint.

The deals are found afresh. The careful player's choices and samples are not those of the test that
found them.
"""

import argparse
import multiprocessing
import random
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice

from pyramid_solitaire import Game, Move, Position, Rules, review
from pyramid_solitaire._coach.advice import hint
from pyramid_solitaire._coach.choosing import fair_move
from pyramid_solitaire._coach.fairness import fair_deals
from pyramid_solitaire._coach.odds import FOR_WEIGHING
from pyramid_solitaire._engine.grades import GRADES, Grade
from pyramid_solitaire._engine.rules import PRESETS, rules_title
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

from .report import report
from .strength import FIRST_DEAL

# A sound move keeps this share of the best one's chances.
_SOUND = 0.9


def careful_wins(searcher: Searcher, game: Game, games: int) -> int:
    """Pick at random among the sound moves, and never lose once every card has been seen."""
    seed = game.deal.number or 1
    chance, effort = random.Random(seed), replace(FOR_WEIGHING, seed=seed)

    @cache
    def sound_moves(position: Position) -> list[Move]:
        moves = position.legal_moves()
        if len(moves) == 1:
            return moves
        odds = searcher.odds(position, effort, moves)
        return [move for move in moves if odds.wins(move) >= _SOUND * max(map(odds.wins, moves))]

    def wins(position: Position) -> bool:
        # Stopping once the game is truly lost saves time; the player never learns of it.
        while (can_win := searcher.can_win(position)) and position.unseen and not position.is_won:
            position = position.play(chance.choice(sound_moves(position)))
        return can_win

    return sum(wins(game.position) for _ in range(games))


def by_hint(searcher: Searcher, game: Game) -> Counter[str]:
    """The review is not told which moves were hinted, so it excuses none."""
    has_peeked = False
    while (advice := hint(searcher, game)).moves:
        has_peeked |= advice.moves[0] != str(fair_move(searcher, game.position))
        game.play(advice.moves[0])
    is_faulted = any(each.grade in ("mistake", "blunder") for each in review(game).decisions)
    return Counter(won=game.position.is_won, faulted=is_faulted, peeked=has_peeked)


def measure(task: tuple[str, Grade, int, int]) -> Counter[str]:
    preset, grade, deals, games = task
    searcher, rules, start = Searcher(runtime()), PRESETS[preset], time.process_time()
    numbers = [*islice(fair_deals(searcher, rules, grade, count(FIRST_DEAL)), deals)]
    tally = Counter(finding_ms=round(1000 * (time.process_time() - start)), deals=deals)
    for number in numbers:
        tally["careful"] += careful_wins(searcher, Game(number, rules), games)
        tally.update(by_hint(searcher, Game(number, rules)))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="of a grade: Classic and Relaxed")
    parser.add_argument("--other-deals", type=int, default=30, help="of a grade: other presets")
    parser.add_argument("--games", type=int, default=3, help="careful games on each deal")
    options = parser.parse_args()
    sizes = dict.fromkeys(PRESETS, options.other_deals)
    sizes |= {t: options.deals for t, r in PRESETS.items() if r in (Rules.CLASSIC, Rules.RELAXED)}
    tasks = [(t, g, size, options.games) for t, size in sizes.items() for g in GRADES if size]
    with multiprocessing.get_context("spawn").Pool() as pool:
        for (preset, grade, deals, games), tally in zip(
            tasks, pool.imap(measure, tasks), strict=True
        ):
            title = rules_title(PRESETS[preset])
            what = f"{title}, {grade}: careful games won, of {deals * games}"
            report(what, 100 * tally["careful"] / (deals * games), "%")
            report("  finding a deal, mean", tally["finding_ms"] / deals / 1000, "s")
            report(f"  games by Hint won, of {deals}", tally["won"], "")
            report("  with a mistake or a blunder", tally["faulted"], "")
            report("  with a peek", tally["peeked"], "")


if __name__ == "__main__":
    main()
