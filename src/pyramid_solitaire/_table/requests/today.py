"""Requests for the Today screen and the shelf of medals."""

from dataclasses import dataclass
from datetime import date

from ..._engine.messages import Message
from ..._engine.rules import rules_title
from ..._store.dailies import daily_streak
from ..._store.medals import MEDALS, Month, month_of, months_with_points
from ..table import Table
from ..today import DealOfDay, daily_rules, deals_of_day
from .register import Body, request


class DayOnShow(Body):
    day: date
    # The player's local date.
    today: date


@dataclass(frozen=True)
class DayAndMonth:
    day: date
    game: Message
    deals: list[DealOfDay]
    streak: int
    month: Month


@dataclass(frozen=True)
class Shelf:
    months: list[Month]
    # The points for bronze, silver and gold.
    needed: list[int]


@request("today", changes_nothing=True)
async def today(table: Table, asked: DayOnShow) -> DayAndMonth:
    database, rules = table.database, daily_rules(table.state.settings.rules)
    return DayAndMonth(
        asked.day,
        rules_title(rules),
        deals_of_day(database, asked.day, rules),
        daily_streak(database, asked.today),
        month_of(database, asked.day),
    )


@request("medals", changes_nothing=True)
async def medals(table: Table, _: Body) -> Shelf:
    return Shelf(months_with_points(table.database), [*MEDALS.values()])
