"""How each day's deals and its challenge went, and the days in a row."""

from dataclasses import dataclass
from datetime import date, timedelta

from .._engine.grades import GRADES, Grade
from .._engine.rules import Rules
from .._modes import Daily
from .._modes.objective import Ledger
from .database import Database
from .outcomes import IN_RULE_SETS, IS_WON

_BY_DAY = "outcomes INDEXED BY outcomes_by_day"
# Of the games of one deal, the best comes first, and of those the latest.
_PLAYED = f"""SELECT day, ledger, occasion, game_id, rules, outcomes.grade, {IS_WON}, stars
    FROM {_BY_DAY} CROSS JOIN games ON id = game_id
    WHERE day BETWEEN :first AND :last AND game_id IS NOT :but
    ORDER BY stars DESC, {IS_WON} DESC, outcomes.sequence DESC, outcomes.uid"""


@dataclass(frozen=True)
class Played:
    """One deal or challenge of a day, by the best of its games. A replay adds nothing to it."""

    day: date
    ledger: Ledger
    occasion: str
    game_id: int
    rules: Rules
    grade: Grade | None
    # A challenge has stars instead.
    is_won: bool
    stars: int

    @property
    def points(self) -> int:
        """Return what it adds to its month."""
        return points_for(self.grade) if self.is_won else self.stars


def points_for(grade: Grade | None) -> int:
    """Return what a daily adds to its month once it is won."""
    return GRADES.index(grade) + 1 if grade else 1


def played_between(
    database: Database, first: date = date.min, last: date = date.max, *, but: int | None = None
) -> list[Played]:
    """Return all that was begun for those days, as if the game `but` had not been."""
    best: dict[tuple[str, str], Played] = {}
    with database.reading() as connection:
        rows = connection.execute(_PLAYED, {"first": str(first), "last": str(last), "but": but})
        for day, ledger, occasion, game_id, rules, grade, is_won, stars in rows:
            if (ledger, occasion) not in best:
                best[ledger, occasion] = Played(
                    day=date.fromisoformat(day),
                    ledger=ledger,
                    occasion=occasion,
                    game_id=game_id,
                    rules=Rules.parse(rules),
                    grade=grade,
                    is_won=bool(is_won) and ledger == "rule_sets",
                    stars=stars,
                )
    return [*best.values()]


def played_as(database: Database, daily: Daily, ledger: Ledger) -> Played | None:
    found = played_between(database, daily.on, daily.on)
    return next(
        (each for each in found if (each.ledger, each.occasion) == (ledger, str(daily))), None
    )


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
