"""Writes the lists of fair deals that come with the game. It takes about half an hour of one core.

Run it after a change to the test of fairness, to the grades or to the sampling.
"""

import multiprocessing
import textwrap
from itertools import count, islice, product
from pathlib import Path

from pyramid_solitaire import Rules
from pyramid_solitaire._coach.fairness import fair_deals
from pyramid_solitaire._engine.grades import GRADES, Grade
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher

TARGET = Path(__file__).parent.parent / "src/pyramid_solitaire/_coach/fair_lists.py"
LISTS = [*product(PRESETS.values(), GRADES)]

# Each list has numbers of its own, so that no two games share a deal.
_FIRST_NUMBER, _NUMBERS_EACH = 100_000_000, 10_000_000
_HEAD = '''"""Fair deals, by rules and grade. Written by `tools.write_fair_deals`: do not edit."""

FAIR_LISTS = {
'''


def length_for(rules: Rules) -> int:
    return 200 if rules in (Rules.CLASSIC, Rules.RELAXED) else 100


def first_deals(rules: Rules, grade: Grade, length: int) -> list[int]:
    numbers = count(_FIRST_NUMBER + _NUMBERS_EACH * LISTS.index((rules, grade)))
    return [*islice(fair_deals(Searcher(runtime()), rules, grade, numbers), length)]


def _entry(rules: Rules, grade: Grade) -> str:
    numbers = " ".join(map(str, first_deals(rules, grade, length_for(rules))))
    lines = textwrap.fill(numbers, 100, initial_indent=" " * 8, subsequent_indent=" " * 8)
    print(f"Found {rules}, {grade}.", flush=True)
    return f'    ("{rules}", "{grade}"): """\n{lines}\n    """,\n'


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool() as pool:
        entries = pool.starmap(_entry, LISTS, chunksize=1)
    TARGET.write_text(f"{_HEAD}{''.join(entries)}}}\n", encoding="utf-8")
