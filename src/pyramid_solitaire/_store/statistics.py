"""Statistics, past games and daily results. A game is one row, so it can only count once."""

import sqlite3
from dataclasses import dataclass
from typing import Literal

from .._engine.rules import Rules, rules_title
from .._engine.words import percent
from .database import Database

_PAGE = 10
_RECENT = 30

Result = Literal["clean", "helped", "not_won"]
_RESULTS: dict[str, Result] = {"c": "clean", "h": "helped", "n": "not_won"}

# The results are one letter a game, in the index's order, oldest first: clean win, helped win, or
# not won. The latest game ends no streak until the player has gone on to a fresh deal.
_TOTALS = """
    SELECT rules, count(*) AS played,
        group_concat(CASE
            WHEN win_moves IS NOT NULL THEN iif(helped, 'h', 'c')
            WHEN started_at = (
                SELECT (SELECT max(started_at) FROM games) FROM desk
                JOIN games ON id = game_id WHERE started_at IS NOT NULL
            ) THEN '' ELSE 'n'
        END, '') AS results
    FROM games INDEXED BY results WHERE started_at IS NOT NULL GROUP BY rules
"""
_BEST = "SELECT min({0}) FROM games WHERE rules = ? AND helped = ? AND {0} IS NOT NULL"


@dataclass(frozen=True)
class Wins:
    won: int
    best_time_ms: int | None
    fewest_moves: int | None


@dataclass(frozen=True)
class Totals:
    rules: str
    title: str
    played: int
    won: int
    win_rate: str
    streak: int
    best_streak: int
    clean: Wins
    helped: Wins
    recent: list[Result]


@dataclass(frozen=True)
class PastGame:
    title: str
    id: int
    number: int | None
    daily: str | None
    started_at: int
    result: Result
    moves: int
    time_ms: int


@dataclass(frozen=True)
class PastGames:
    games: list[PastGame]
    # How many games to skip for the page before this one, and for the one after.
    newer: int | None
    older: int | None


def totals(database: Database) -> list[Totals]:
    """For each rule set played, the most played first."""
    with database.reading() as connection:
        found = [_totals_of(connection, row) for row in connection.execute(_TOTALS)]
    return sorted(found, key=lambda each: -each.played)


def past_games(database: Database, skip: int) -> PastGames:
    """A page of games, the latest first."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT rules, id, number, daily, started_at,
                iif(win_moves IS NULL, 'not_won', iif(helped, 'helped', 'clean')),
                coalesce(win_moves, made), coalesce(win_ms, elapsed_ms)
            FROM games WHERE started_at IS NOT NULL ORDER BY started_at DESC LIMIT ? OFFSET ?""",
            (_PAGE + 1, skip),
        ).fetchall()
    return PastGames(
        games=[PastGame(rules_title(Rules.parse(rules)), *rest) for rules, *rest in rows[:_PAGE]],
        newer=max(skip - _PAGE, 0) if skip else None,
        older=skip + _PAGE if len(rows) > _PAGE else None,
    )


def daily_results(database: Database, rules: Rules, month: str) -> dict[str, bool]:
    """For each day of the month whose deal was begun: whether it is won."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT daily, count(win_moves) FROM games
            WHERE daily BETWEEN :month AND :month || '-31' AND +rules = :rules
                AND +started_at IS NOT NULL GROUP BY daily""",
            {"month": month, "rules": str(rules)},
        )
        return {day: wins > 0 for day, wins in rows}


def daily_game_id(database: Database, rules: Rules, day: str) -> int | None:
    with database.reading() as connection:
        found: int | None = connection.execute(
            "SELECT max(id) FROM games WHERE daily = ? AND rules = ?", (day, str(rules))
        ).fetchone()[0]
    return found


def _totals_of(connection: sqlite3.Connection, row: sqlite3.Row) -> Totals:
    def wins(count: int, *, helped: bool) -> Wins:
        time, moves = (
            connection.execute(_BEST.format(column), (row["rules"], helped)).fetchone()[0]
            for column in ("win_ms", "win_moves")
        )
        return Wins(count, time, moves)

    results: str = row["results"] or ""
    streaks = results.split("n")
    clean, helped = wins(results.count("c"), helped=False), wins(results.count("h"), helped=True)
    return Totals(
        rules=row["rules"],
        title=rules_title(Rules.parse(row["rules"])),
        played=row["played"],
        won=clean.won + helped.won,
        win_rate=percent((clean.won + helped.won) / row["played"]),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        clean=clean,
        helped=helped,
        recent=[_RESULTS[letter] for letter in results[-_RECENT:]],
    )
