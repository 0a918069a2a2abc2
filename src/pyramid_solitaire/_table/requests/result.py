"""Requests for the card that ends a game."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from ..._coach import advice
from ..._engine.attempt import Attempt
from ..._engine.errors import PyramidError
from ..._engine.grades import KIND_TITLES
from ..._engine.rules import rules_title
from ..._engine.words import counted
from ..._modes.occasions import Streak
from ..._modes.words import Conclusion
from ..._store import dailies, statistics
from ..._store.records import Record
from ..results import records_set
from ..table import Table
from .advice import ask
from .register import About, request
from .review import AboutGame


class Today(About):
    # The player's local date.
    today: date


@dataclass(frozen=True)
class Result:
    conclusion: Conclusion
    records: list[str]
    streak: Streak
    to_share: str | None
    # Whether that tells of a better attempt than the one on the card.
    shares_the_best: bool


@request("result", changes_nothing=True)
async def result(table: Table, asked: Today) -> Result:
    record = table.at(asked.revision).record
    if record.status == "playing":
        raise PyramidError("This game has not ended.")
    attempt, best = record.attempt_on_show(), record.best_attempt()
    work = partial(record.objective.conclude, game=record.game, best=best)
    conclusion = await ask(table, asked, work, is_quick=True)
    # A worse try does not take the place of what was achieved.
    shared = best if best and best.line and best.ending == "won" else attempt
    if not record.objective.is_rated:
        return Result(conclusion, [], Streak(), _to_share(record, shared, 0), shared != attempt)
    standing = statistics.standing(table.database, record, attempt)
    days = dailies.daily_streak(table.database, asked.today)
    streak = record.present_occasion.streak(standing.streak, days, asked.today)
    records = records_set(record, attempt, standing)
    return Result(conclusion, records, streak, _to_share(record, shared, days), shared != attempt)


@request("result/fewest", changes_nothing=True)
async def fewest(table: Table, about: AboutGame) -> int | None:
    work = partial(advice.fewest_moves, game=about.record(table).game)
    return await ask(table, about, work, "background")


@request("daily/streak", changes_nothing=True)
async def daily_streak(table: Table, asked: Today) -> int:
    return dailies.daily_streak(table.database, asked.today)


def _to_share(record: Record, attempt: Attempt, days: int) -> str | None:
    record = record.at_end_of(attempt)
    heading = record.present_occasion.shared_heading(record.objective)
    if heading is None:
        return None
    if record.objective.is_rated:
        grade = [KIND_TITLES[record.present_grade]] if record.present_grade else []
        heading += f" ({', '.join([rules_title(record.game.rules), *grade])})"
    streak = [f"Streak: {counted(days, 'day')}."] if days else []
    return "\n".join([heading, record.objective.to_share(record.game, attempt), *streak])
