"""The deals that everyone shares: a date's, and a run's. No search and no estimate picks them."""

import hashlib
from datetime import date
from functools import cache

from .._engine.errors import RulesError
from .._engine.grades import GRADES, KIND_TITLES, Grade
from .._engine.messages import listed, message
from .._engine.rules import PRESETS, Rules, rules_title
from .fixed_lists import FIXED_LISTS

RUN_RULES = Rules.RELAXED
# The last board of each grade. All the later ones are Hard.
_LAST_EASY, _LAST_MEDIUM = 2, 5


def daily_grades(rules: Rules) -> tuple[Grade, ...]:
    """Return the grade of each deal that a day has. Only a preset has any."""
    if rules in (Rules.CLASSIC, Rules.RELAXED):
        return GRADES
    return ("medium",) if rules in PRESETS.values() else ()


def daily_number(day: date, rules: Rules, grade: Grade) -> int:
    """Raises RulesError if there is no such daily."""
    grades = daily_grades(rules)
    if not grades:
        titles = listed(map(rules_title, PRESETS.values()))
        raise RulesError(message("There is a daily deal only for {rules}.", rules=titles))
    if grade not in grades:
        raise RulesError(
            message(
                "{rules} has one deal a day, which is {grade}.",
                rules=rules_title(rules),
                grade=KIND_TITLES[grades[0]],
            )
        )
    numbers = _numbers("daily", str(rules), grade)
    return numbers[day.toordinal() % len(numbers)]


def board_grade(board: int) -> Grade:
    """A run's boards count from 1."""
    return "easy" if board <= _LAST_EASY else "medium" if board <= _LAST_MEDIUM else "hard"


def board_number(seed: int, board: int) -> int:
    """The seed picks a start and a stride in each list, so no board comes twice in a row of 251."""
    grade = board_grade(board)
    numbers = _numbers("run", str(RUN_RULES), grade)
    digest = hashlib.sha256(f"pyramid run {seed} {grade}".encode()).digest()
    stride, start = divmod(int.from_bytes(digest, "big"), len(numbers))
    return numbers[(start + board * (stride % (len(numbers) - 1) + 1)) % len(numbers)]


@cache
def _numbers(use: str, rules: str, grade: str) -> tuple[int, ...]:
    return tuple(map(int, FIXED_LISTS[use, rules, grade].split()))
