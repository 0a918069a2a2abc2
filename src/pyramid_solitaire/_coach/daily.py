"""The daily deal: the first that can be won in a sequence fixed by the date and the preset.

The solver is exact, so no change to it can change which deal that is.
"""

import hashlib
from datetime import date
from itertools import count

from .._engine.deals import MAX_DEAL_NUMBER, Deal
from .._engine.grades import Grade
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .grading import graded


def daily_deal(searcher: Searcher, day: date, rules: Rules) -> tuple[Deal, Grade]:
    number, grade = next(graded(searcher, rules, (candidate(day, str(rules), n) for n in count())))
    return Deal.numbered(number), grade


def candidate(day: date, game: str, attempt: int) -> int:
    digest = hashlib.sha256(f"pyramid daily {day.isoformat()} {game} {attempt}".encode()).digest()
    return int.from_bytes(digest, "big") % MAX_DEAL_NUMBER + 1
