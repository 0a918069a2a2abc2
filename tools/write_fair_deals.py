"""Writes the lists of fair deals that come with the game. It takes about half an hour of one core.

Run it after a change to the test of fairness, to the grades or to the sampling.
"""

import json
import multiprocessing
import textwrap
from collections.abc import Iterable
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


def _found(rules: Rules, grade: Grade) -> str:
    numbers = " ".join(map(str, first_deals(rules, grade, length_for(rules))))
    print(f"Found {rules}, {grade}.", flush=True)
    return numbers


def write_lists(target: Path, head: str, lists: Iterable[tuple[tuple[str, ...], str]]) -> None:
    """Write the rest of a dictionary, whose values are numbers with spaces between them."""
    indent, entries = " " * 8, []
    for key, numbers in lists:
        text = " ".join(numbers.split())
        lines = textwrap.fill(text, 100, initial_indent=indent, subsequent_indent=indent)
        entries.append(f'    ({", ".join(map(json.dumps, key))}): """\n{lines}\n    """,\n')
    target.write_text(f"{head}{''.join(entries)}}}\n", encoding="utf-8")


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool() as pool:
        found = pool.starmap(_found, LISTS, chunksize=1)
    keys = [(str(rules), grade) for rules, grade in LISTS]
    write_lists(TARGET, _HEAD, zip(keys, found, strict=True))
