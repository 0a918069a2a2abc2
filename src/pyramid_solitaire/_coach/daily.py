"""The daily deal: the first that can be won in a sequence fixed by the date and the preset.

The solver is exact, so no change to it can change which deal that is.
"""

import hashlib
from datetime import date
from itertools import count

from .._engine.deals import MAX_DEAL_NUMBER, Deal
from .._engine.position import Position
from .._engine.rules import Rules
from .._solver.searcher import Searcher


def daily_deal(searcher: Searcher, day: date, rules: Rules) -> Deal:
    deals = (Deal.numbered(_candidate(day, rules, attempt)) for attempt in count())
    return next(deal for deal in deals if searcher.can_win(Position(deal, rules)))


def _candidate(day: date, rules: Rules, attempt: int) -> int:
    digest = hashlib.sha256(f"pyramid daily {day.isoformat()} {rules} {attempt}".encode()).digest()
    return int.from_bytes(digest, "big") % MAX_DEAL_NUMBER + 1
