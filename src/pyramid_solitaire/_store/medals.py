"""What each month has earned. Like every other figure, it follows from the stored results."""

from calendar import monthrange
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import Literal

from .dailies import Played, played_between
from .database import Database

Medal = Literal["bronze", "silver", "gold"]
# Bronze takes an Easy deal on half of February's days. Gold takes about two deals on every day.
MEDALS: dict[Medal, int] = {"bronze": 14, "silver": 45, "gold": 90}


@dataclass(frozen=True)
class Day:
    # Whether one of its deals is won. Its challenge has stars instead.
    is_won: bool
    stars: int


@dataclass(frozen=True)
class Month:
    first: date
    points: int
    medal: Medal | None
    # The next one, and the points at which it comes. None after gold.
    next_medal: Medal | None
    next_at: int | None
    days_won: int
    is_every_day_won: bool
    # Those on which anything was begun.
    days: dict[str, Day]


def month_of(database: Database, day: date, *, but: int | None = None) -> Month:
    """Return the month that has this day, as if the game `but` had not been played."""
    first = day.replace(day=1)
    return _month(
        first, played_between(database, first, first.replace(day=_length(first)), but=but)
    )


def months_with_points(database: Database) -> list[Month]:
    """Return the latest first."""
    by_month = defaultdict(list)
    for each in played_between(database):
        by_month[each.day.replace(day=1)].append(each)
    months = (_month(first, by_month[first]) for first in sorted(by_month, reverse=True))
    return [month for month in months if month.points]


def _month(first: date, played: list[Played]) -> Month:
    days: dict[str, Day] = {}
    for each in sorted(played, key=lambda each: each.day):
        known = days.get(str(each.day), Day(is_won=False, stars=0))
        days[str(each.day)] = Day(known.is_won or each.is_won, max(known.stars, each.stars))
    points, days_won = sum(each.points for each in played), sum(d.is_won for d in days.values())
    earned = [medal for medal, needed in MEDALS.items() if points >= needed]
    following = next((medal for medal in MEDALS if medal not in earned), None)
    return Month(
        first=first,
        points=points,
        medal=earned[-1] if earned else None,
        next_medal=following,
        next_at=MEDALS[following] if following else None,
        days_won=days_won,
        is_every_day_won=days_won == _length(first),
        days=days,
    )


def _length(first: date) -> int:
    return monthrange(first.year, first.month)[1]
