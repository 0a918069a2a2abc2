"""Statistics, past games and daily results: a function of the stored games, and of nothing else."""

import sqlite3
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from .._engine.challenge import CHALLENGE_TITLES, Challenge
from .._engine.grades import GRADES, Grade
from .._engine.rules import Rules, rules_title
from .._engine.words import percent
from .database import Database
from .records import Record

_PAGE = 10
_RECENT = 30

Result = Literal["clean", "helped", "not_won"]
_RESULTS: dict[str, Result] = {"c": "clean", "h": "helped", "n": "not_won"}

# A challenge counts under no rule set.
COUNTS = "sequence IS NOT NULL AND challenge IS NULL"
# An unfinished game is still open, and ends no streak, until a later one is won or is a fresh deal.
_OPEN_FROM = f"""
    SELECT sequence FROM games WHERE {COUNTS} AND (win_moves IS NOT NULL OR NOT replay)
    ORDER BY sequence DESC LIMIT 1
"""
# The results are one letter a game, in the index's order: clean win, helped win, or not won.
_TOTALS = f"""
    SELECT rules, count(*) AS played,
        group_concat(CASE
            WHEN win_moves IS NOT NULL THEN CASE WHEN helped THEN 'h' ELSE 'c' END
            WHEN stuck OR sequence < ({_OPEN_FROM}) THEN 'n'
        END, '') AS results
    FROM games INDEXED BY results WHERE {COUNTS} AND {{0}} GROUP BY rules
"""
_BEST = """SELECT min({0}) FROM games
    WHERE rules = ? AND helped = ? AND {0} IS NOT NULL AND id IS NOT ?"""
_BEST_SCORE = f"""SELECT max(score) FROM games INDEXED BY best_scores
    WHERE rules = ? AND {COUNTS} AND id IS NOT ?"""
_LATER_WIN = "SELECT 1 FROM games WHERE rules = ? AND sequence > ? AND win_moves IS NOT NULL"
_BY_GRADE = """SELECT count(*), count(win_moves) FROM games INDEXED BY results_by_grade
    WHERE rules = ? AND grade = ? AND sequence IS NOT NULL AND graded_rules = rules"""
_IS_DAILY = "+rules = :rules AND daily_rules = :rules"


@dataclass(frozen=True)
class Wins:
    won: int
    best_time_ms: int | None
    fewest_moves: int | None


@dataclass(frozen=True)
class GradeTotals:
    grade: Grade
    played: int
    won: int
    win_rate: str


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
    best_score: int
    # Those that have been played, from Easy to Hard.
    grades: list[GradeTotals]


@dataclass(frozen=True)
class Standing:
    """What one game is measured against. The bests are those of the other games under its rules."""

    streak: int
    # Whether the streak is the longest yet, and this game the last of it.
    ends_longest_streak: bool
    has_other_wins: bool
    best_score: int | None
    best_time_ms: int | None
    fewest_moves: int | None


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
    score: int
    # None unless it is a challenge.
    stars: int | None


@dataclass(frozen=True)
class PastGames:
    games: list[PastGame]
    # How many games to skip for the page before this one, and for the one after.
    newer: int | None
    older: int | None


def totals(database: Database) -> list[Totals]:
    """For each rule set played, the most played first."""
    with database.reading() as connection:
        found = [_totals_of(connection, row) for row in connection.execute(_TOTALS.format("1"))]
    return sorted(found, key=lambda each: (-each.played, each.rules))


def standing(database: Database, record: Record) -> Standing:
    rules = str(record.game.rules)
    with database.reading() as connection:

        def least(column: str) -> int | None:
            # A clean win need not beat a helped one.
            bests = [_best(connection, column, rules, h, record.id) for h in {False, record.helped}]
            return min((best for best in bests if best is not None), default=None)

        row = connection.execute(_TOTALS.format("rules = ?"), (rules,)).fetchone()
        *earlier, streak = map(len, ((row and row["results"]) or "").split("n"))
        later_win = connection.execute(_LATER_WIN, (rules, record.sequence)).fetchone()
        is_longest = record.is_won and not later_win and streak > max([1, *earlier])
        (score,) = connection.execute(_BEST_SCORE, (rules, record.id)).fetchone()
        has_other_wins = sum(earlier) + streak > 1
        return Standing(
            streak, is_longest, has_other_wins, score, least("win_ms"), least("win_moves")
        )


def past_games(database: Database, skip: int) -> PastGames:
    """A page of games, the latest first."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT rules, challenge, id, number,
                CASE WHEN daily_rules = rules THEN daily END, started_at,
                CASE WHEN win_moves IS NULL THEN 'not_won'
                    WHEN helped THEN 'helped' ELSE 'clean' END,
                coalesce(win_moves, made), coalesce(win_ms, elapsed_ms), score,
                CASE WHEN challenge IS NOT NULL THEN stars END
            FROM games WHERE sequence IS NOT NULL
            ORDER BY sequence DESC, uid DESC LIMIT ? OFFSET ?""",
            (_PAGE + 1, skip),
        ).fetchall()
    return PastGames(
        games=[*map(_past_game, rows[:_PAGE])],
        newer=max(skip - _PAGE, 0) if skip else None,
        older=skip + _PAGE if len(rows) > _PAGE else None,
    )


def _past_game(row: sqlite3.Row) -> PastGame:
    rules, name, *rest = row
    game = PastGame(rules_title(Rules.parse(rules)), *rest)
    if name is None:
        return game
    challenge = Challenge.parse(name)
    day = challenge.day.isoformat() if challenge.day else None
    return replace(game, title=CHALLENGE_TITLES[challenge.kind], daily=day)


def daily_results(database: Database, rules: Rules, month: str) -> dict[str, bool]:
    """For each day of the month whose deal was begun: whether it is won."""
    with database.reading() as connection:
        rows = connection.execute(
            f"""SELECT daily, count(win_moves) FROM games
            WHERE daily BETWEEN :month AND :month || '-31' AND {_IS_DAILY}
                AND +sequence IS NOT NULL GROUP BY daily""",
            {"month": month, "rules": str(rules)},
        )
        return {day: wins > 0 for day, wins in rows}


def daily_streak(database: Database, today: date) -> int:
    """Days in a row with a daily won, under any preset. Today's may be still to come."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT DISTINCT daily FROM games INDEXED BY games_by_day
            WHERE daily <= ? AND daily_rules = rules AND win_moves IS NOT NULL
            ORDER BY daily DESC""",
            (today.isoformat(),),
        )
        streak, after = 0, today
        for (day,) in rows:
            if after - date.fromisoformat(day) > timedelta(days=1):
                break
            streak, after = streak + 1, date.fromisoformat(day)
        return streak


def daily_game_id(database: Database, rules: Rules, day: str) -> int | None:
    """The game that the calendar shows for a day: a won one if there is any, or else the latest."""
    with database.reading() as connection:
        found = connection.execute(
            f"""SELECT id FROM games WHERE daily = :day AND {_IS_DAILY}
            ORDER BY win_moves IS NULL, +sequence DESC""",
            {"day": day, "rules": str(rules)},
        ).fetchone()
    return None if found is None else int(found["id"])


def _totals_of(connection: sqlite3.Connection, row: sqlite3.Row) -> Totals:
    def wins(count: int, *, helped: bool) -> Wins:
        time, moves = (
            _best(connection, column, row["rules"], helped) for column in ("win_ms", "win_moves")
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
        best_score=connection.execute(_BEST_SCORE, (row["rules"], None)).fetchone()[0],
        grades=[
            GradeTotals(grade, played, won, percent(won / played))
            for grade in GRADES
            for played, won in connection.execute(_BY_GRADE, (row["rules"], grade))
            if played
        ],
    )


def _best(
    connection: sqlite3.Connection, column: str, rules: str, helped: bool, but: int | None = None
) -> int | None:
    best: int | None = connection.execute(_BEST.format(column), (rules, helped, but)).fetchone()[0]
    return best
