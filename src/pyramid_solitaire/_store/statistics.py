"""The totals and the personal bests: a function of the stored attempts, and of nothing else."""

import sqlite3
from collections import Counter
from dataclasses import dataclass

from .._engine.attempt import Attempt
from .._engine.grades import GRADES, Grade
from .._engine.messages import Message
from .._engine.rules import Rules, rules_title
from .._engine.words import percent
from .database import Database
from .outcomes import IN_RULE_SETS, IS_DECIDED, IS_WON, RESULTS, Result
from .records import Record
from .streaks import History, histories

_RECENT = 30

_LEAST = """SELECT min({0}) FROM attempts
    WHERE sets_records AND ending = 'won' AND rules = ? AND helped = ? AND game_id IS NOT ?"""
# The attempt under way has no row yet, but its game's outcome counts it.
_BEST_SCORE = f"""SELECT max(score) FROM (
    SELECT max(score) AS score FROM attempts
        WHERE sets_records AND rules = :rules AND game_id IS NOT :but
    UNION SELECT score FROM desk CROSS JOIN outcomes USING (game_id)
        WHERE {IN_RULE_SETS} AND +rules = :rules AND game_id IS NOT :but)"""
_UNDER_RULES = f"outcomes INDEXED BY outcomes_by_rules WHERE {IN_RULE_SETS} AND rules = ?"
_LATER_WIN = f"SELECT 1 FROM {_UNDER_RULES} AND sequence > ? AND {IS_WON}"
_LATEST = f"""SELECT mark FROM {_UNDER_RULES} AND {IS_DECIDED}
    ORDER BY sequence DESC, uid DESC LIMIT {_RECENT}"""
_BY_GRADE = f"SELECT count(*), sum({IS_WON}) FROM outcomes WHERE rules = ? AND grade = ?"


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
    win_rate: Message


@dataclass(frozen=True)
class Totals:
    rules: str
    title: Message
    played: int
    won: int
    win_rate: Message
    streak: int
    best_streak: int
    clean: Wins
    helped: Wins
    recent: list[Result]
    best_score: int
    # Those that have been played, from Easy to Hard.
    grades: list[GradeTotals]


@dataclass(frozen=True)
class ChallengeTotals:
    played: int
    met: int
    stars: int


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


def totals(database: Database) -> list[Totals]:
    """Return those of each rule set played, the most played first."""
    with database.reading() as connection:
        found = [_totals_of(connection, *each) for each in histories(connection).items()]
    return sorted(found, key=lambda each: (-each.played, each.rules))


def challenge_totals(database: Database) -> ChallengeTotals:
    with database.reading() as connection:
        found = connection.execute(
            "SELECT count(*), total(stars > 0), total(stars) FROM outcomes"
            " WHERE ledger = 'challenges'"
        )
        return ChallengeTotals(*map(int, found.fetchone()))


def standing(database: Database, record: Record, attempt: Attempt) -> Standing:
    rules = attempt.rules
    with database.reading() as connection:

        def least(column: str) -> int | None:
            # A clean win need not beat a helped one.
            bests = [
                _least(connection, column, rules, h, record.id) for h in {False, attempt.helped}
            ]
            return min((best for best in bests if best is not None), default=None)

        history = histories(connection, rules).get(rules, History())
        is_last_win = not connection.execute(_LATER_WIN, (rules, record.sequence)).fetchone()
        results = _results_in(history)
        return Standing(
            history.streak,
            record.is_won and is_last_win and history.is_longest and history.streak > 1,
            results["clean"] + results["helped"] > 1,
            _best_score(connection, rules, record.id),
            least("time_ms"),
            least("moves"),
        )


def _totals_of(connection: sqlite3.Connection, rules: str, history: History) -> Totals:
    def wins(count: int, *, helped: bool) -> Wins:
        time, moves = (_least(connection, name, rules, helped) for name in ("time_ms", "moves"))
        return Wins(count, time, moves)

    results, played = _results_in(history), len(history.marks)
    clean, helped = wins(results["clean"], helped=False), wins(results["helped"], helped=True)
    return Totals(
        rules=rules,
        title=rules_title(Rules.parse(rules)),
        played=played,
        won=clean.won + helped.won,
        win_rate=percent((clean.won + helped.won) / played),
        streak=history.streak,
        best_streak=history.best_streak,
        clean=clean,
        helped=helped,
        recent=[RESULTS[mark] for (mark,) in connection.execute(_LATEST, (rules,))][::-1],
        best_score=_best_score(connection, rules) or 0,
        grades=[
            GradeTotals(grade, count, won, percent(won / count))
            for grade in GRADES
            for count, won in connection.execute(_BY_GRADE, (rules, grade))
            if count
        ],
    )


def _results_in(history: History) -> Counter[Result]:
    counts = Counter[Result]()
    for mark, result in RESULTS.items():
        counts[result] += history.marks.count(mark)
    return counts


def _best_score(connection: sqlite3.Connection, rules: str, but: int | None = None) -> int | None:
    best: int | None = connection.execute(_BEST_SCORE, {"rules": rules, "but": but}).fetchone()[0]
    return best


def _least(
    connection: sqlite3.Connection, column: str, rules: str, helped: bool, but: int | None = None
) -> int | None:
    best: int | None = connection.execute(_LEAST.format(column), (rules, helped, but)).fetchone()[0]
    return best
