"""Writes the deals of the dailies and of runs. It takes about an hour and a half of one core.

Players share these by date and by link, so a list that is released never changes, whatever becomes
of the test of fairness. This only adds the lists that are missing, such as a new preset's.
"""

import multiprocessing
from itertools import count, islice
from pathlib import Path

from pyramid_solitaire import Rules
from pyramid_solitaire._coach.fairness import fair_deals
from pyramid_solitaire._coach.fixed_deals import daily_grades
from pyramid_solitaire._coach.fixed_lists import FIXED_LISTS
from pyramid_solitaire._engine.grades import GRADES, Grade
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._solver.searcher import Searcher
from tools.write_fair_deals import write_lists

TARGET = Path(__file__).parent.parent / "src/pyramid_solitaire/_coach/fixed_lists.py"
Key = tuple[str, str, Grade]
KEYS: list[Key] = [
    *(("daily", str(rules), grade) for rules in PRESETS.values() for grade in daily_grades(rules)),
    *(("run", str(Rules.RELAXED), grade) for grade in GRADES),
]
# Two years and a leap day fit in the first. The second is prime, so any stride visits all of it.
LENGTHS = {"daily": 733, "run": 251}

# Each list has numbers of its own, above those of the deals that New Game gives.
_FIRST_NUMBER, _NUMBERS_EACH = 400_000_000, 10_000_000
_HEAD = '''"""The deals of dailies and runs. Written by `tools.write_fixed_deals`: never edit."""

FIXED_LISTS = {
'''


def _found(key: Key, place: int) -> str:
    use, rules, grade = key
    numbers = count(_FIRST_NUMBER + _NUMBERS_EACH * place)
    fair = fair_deals(Searcher(runtime()), Rules.parse(rules), grade, numbers)
    return " ".join(map(str, islice(fair, LENGTHS[use])))


if __name__ == "__main__":
    missing = [key for key in KEYS if key not in FIXED_LISTS]
    jobs = [(key, place) for place, key in enumerate(missing, len(FIXED_LISTS))]
    with multiprocessing.get_context("spawn").Pool() as pool:
        found = pool.starmap(_found, jobs, chunksize=1)
    write_lists(TARGET, _HEAD, [*FIXED_LISTS.items(), *zip(missing, found, strict=True)])
