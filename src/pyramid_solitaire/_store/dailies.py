"""The calendar: how each day's deals and its challenge went, and the days in a row."""

from dataclasses import dataclass
from datetime import date, timedelta

from .._engine.rules import Rules
from .._modes.objective import Ledger
from .database import Database
from .outcomes import IN_RULE_SETS, IS_WON

_BY_DAY = "outcomes INDEXED BY outcomes_by_day"
_IS_CHOSEN = "ledger = :ledger AND rules = :rules"
_IS_MET = f"({IS_WON} OR stars > 0)"


@dataclass(frozen=True)
class Day:
    """One day, for the game that the calendar is showing."""

    is_begun: bool
    is_won: bool
    stars: int
    # Whether the day has a win at all: in this game, in another, or as the challenge.
    has_any_win: bool


def days_of_month(database: Database, month: str, ledger: Ledger, rules: Rules) -> dict[str, Day]:
    """Return each day on which anything was begun."""
    with database.reading() as connection:
        rows = connection.execute(
            f"""SELECT day, max({_IS_CHOSEN}), max({_IS_CHOSEN} AND {_IS_MET}),
                max(stars * ({_IS_CHOSEN})), max({_IS_MET})
            FROM {_BY_DAY} WHERE day BETWEEN :month AND :month || '-31' GROUP BY day""",
            {"month": month, "ledger": ledger, "rules": str(rules)},
        )
        return {
            day: Day(bool(is_begun), bool(is_won), stars, bool(has_any_win))
            for day, is_begun, is_won, stars, has_any_win in rows
        }


def daily_streak(database: Database, today: date) -> int:
    """Count the days in a row with a daily won, under any preset. Today's may be still to come."""
    with database.reading() as connection:
        rows = connection.execute(
            f"""SELECT DISTINCT day FROM {_BY_DAY}
            WHERE day <= ? AND {IN_RULE_SETS} AND {IS_WON} ORDER BY day DESC""",
            (today.isoformat(),),
        )
        streak, after = 0, today
        for (day,) in rows:
            if after - date.fromisoformat(day) > timedelta(days=1):
                break
            streak, after = streak + 1, date.fromisoformat(day)
        return streak


def game_of_day(database: Database, day: date, ledger: Ledger, rules: Rules) -> int | None:
    """Return the id of the game that a day opens on: its best, and of those the latest."""
    with database.reading() as connection:
        found = connection.execute(
            f"""SELECT game_id FROM {_BY_DAY} WHERE day = :day AND {_IS_CHOSEN}
            ORDER BY stars DESC, {IS_WON} DESC, sequence DESC""",
            {"day": day.isoformat(), "ledger": ledger, "rules": str(rules)},
        ).fetchone()
    return None if found is None else int(found["game_id"])
