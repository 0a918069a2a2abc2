"""The results of challenges. They are stored as games, but count under no rule set."""

from dataclasses import dataclass

from .database import Database

# A daily challenge's name ends in its day.
_DAY = "substr(challenge, -10)"
_BEGUN = "games INDEXED BY challenges WHERE challenge IS NOT NULL AND sequence IS NOT NULL"


@dataclass(frozen=True)
class ChallengeTotals:
    played: int
    met: int
    stars: int


def totals(database: Database) -> ChallengeTotals:
    with database.reading() as connection:
        found = connection.execute(f"SELECT count(*), total(stars > 0), total(stars) FROM {_BEGUN}")
        return ChallengeTotals(*map(int, found.fetchone()))


def daily_stars(database: Database, month: str) -> dict[str, int]:
    """For each day of the month whose challenge was begun."""
    with database.reading() as connection:
        found = connection.execute(
            f"SELECT {_DAY}, max(stars) FROM {_BEGUN} AND {_DAY} LIKE ? || '-%' GROUP BY 1",
            (month,),
        )
        return dict(map(tuple, found))


def daily_game_id(database: Database, day: str) -> int | None:
    """The best try at that day's, and of those the latest."""
    with database.reading() as connection:
        found = connection.execute(
            f"SELECT id FROM {_BEGUN} AND {_DAY} = ? ORDER BY stars DESC, sequence DESC", (day,)
        ).fetchone()
    return None if found is None else int(found["id"])
