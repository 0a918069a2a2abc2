"""The player's puzzles, and what the coach found in each game."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from .._engine.deals import Deal
from .._engine.errors import PyramidError
from .._engine.game import Game
from .._engine.rules import Rules
from .database import Database
from .records import Record
from .statistics import COUNTS

# Progress looks at no more of the latest games than this.
RECENT_GAMES = 20

_IS_IT = "cards = :cards AND rules = :rules AND line = :line"
_RECENT = f"""SELECT id, played_at FROM games WHERE {COUNTS}
    AND (win_moves IS NOT NULL OR stuck OR id != (SELECT game_id FROM desk))
    ORDER BY sequence DESC, uid DESC LIMIT {RECENT_GAMES}"""


@dataclass(kw_only=True)
class Puzzle:
    """A row of the table, and an entry of the export."""

    cards: str
    rules: str
    # The moves that lead to it.
    line: str
    # Whether it comes from a blunder of the player's.
    is_own: bool
    is_missed: bool = False
    is_solved: bool = False
    times_shown: Annotated[int, range(2**53)] = 0

    @classmethod
    def at(cls, game: Game, made: int, *, is_own: bool = False) -> "Puzzle":
        line = " ".join(map(str, game.line[:made]))
        return cls(cards="".join(game.deal.cards), rules=str(game.rules), line=line, is_own=is_own)

    def is_at(self, other: "Puzzle") -> bool:
        return (self.cards, self.rules, self.line) == (other.cards, other.rules, other.line)

    def game(self) -> Game:
        """Raises PyramidError."""
        game = Game(Deal(self.cards), Rules.parse(self.rules), self.line)
        if len(game.legal_moves()) < 2:
            raise PyramidError("It holds no choice.")
        return game


def save_puzzles(database: Database, puzzles: Iterable[Puzzle]) -> None:
    """What is known of one already stays so. A miss counts only if it came before the solving."""
    with database.writing() as connection:
        _save_puzzles(connection, puzzles)


def all_puzzles(database: Database) -> dict[int, Puzzle]:
    """By id, the oldest first."""
    with database.reading() as connection:
        rows = connection.execute("SELECT * FROM puzzles ORDER BY id")
        return {row["id"]: _puzzle_of(row) for row in rows}


def id_of(database: Database, puzzle: Puzzle) -> int:
    with database.reading() as connection:
        found = connection.execute(f"SELECT id FROM puzzles WHERE {_IS_IT}", vars(puzzle))
        return int(found.fetchone()["id"])


def note_help_with(database: Database, puzzle: Puzzle) -> None:
    """It shows the cards of the game that it comes from, which may yet be taken up again."""
    with database.writing() as connection:
        connection.execute(
            """UPDATE games SET helped = 1 WHERE id IN (SELECT game_id FROM studies)
            AND cards = ? AND win_moves IS NULL""",
            (puzzle.cards,),
        )


def save_study(
    database: Database,
    record: Record,
    accuracy: float | None,
    habits: Iterable[str],
    puzzles: Iterable[Puzzle],
) -> None:
    with database.writing() as connection:
        connection.execute(
            "REPLACE INTO studies VALUES (?, ?, ?, ?)",
            (record.id, record.played_at, accuracy, " ".join(habits)),
        )
        _save_puzzles(connection, puzzles)


def recent_studies(database: Database) -> tuple[list[tuple[float | None, list[str]]], list[int]]:
    """Each one's accuracy and habits, and the ids of the games still to study: the latest first."""
    with database.reading() as connection:
        rows = connection.execute(
            f"""SELECT id, accuracy, habits FROM ({_RECENT}) AS recent LEFT JOIN studies
            ON game_id = id AND studies.played_at = recent.played_at"""
        ).fetchall()
    done = [(accuracy, habits.split()) for _, accuracy, habits in rows if habits is not None]
    return done, [game_id for game_id, _, habits in rows if habits is None]


def _save_puzzles(connection: sqlite3.Connection, puzzles: Iterable[Puzzle]) -> None:
    connection.executemany(
        """INSERT INTO puzzles
        VALUES (NULL, :cards, :rules, :line, :is_own, :is_missed, :is_solved, :times_shown)
        ON CONFLICT (cards, rules, line) DO UPDATE SET
            is_missed = is_missed OR (:is_missed AND NOT is_solved),
            is_solved = is_solved OR :is_solved,
            times_shown = max(times_shown, :times_shown)""",
        map(vars, puzzles),
    )


def _puzzle_of(row: sqlite3.Row) -> Puzzle:
    fields = {name: bool(v) if name.startswith("is_") else v for name, v in dict(row).items()}
    del fields["id"]
    return Puzzle(**fields)  # type: ignore[arg-type]
