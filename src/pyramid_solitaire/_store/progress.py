"""The player's puzzles, and what the coach found in each game."""

from collections.abc import Iterable
from dataclasses import replace

from .database import Database
from .outcomes import IS_WON
from .rows import shaped, write_puzzle
from .saved import Puzzle

# Progress looks at no more of the latest games than this.
RECENT_GAMES = 20

_RECENT = f"""SELECT id, accuracy, habits FROM games INDEXED BY games_by_sequence
    CROSS JOIN outcomes ON outcomes.game_id = id
    LEFT JOIN studies ON studies.game_id = id AND attempts = to_study
    WHERE to_study ORDER BY games.sequence DESC, games.uid DESC LIMIT {RECENT_GAMES}"""


def save_puzzle(database: Database, puzzle: Puzzle) -> int:
    """Add what this copy knows of a puzzle, and return its id."""
    with database.writing() as connection:
        return write_puzzle(connection, puzzle)[0]


def note_answer(database: Database, puzzle: Puzzle, now: int, *, is_solved: bool) -> None:
    """Record an answer. Only a puzzle's first can be a miss, and it is put after all others."""
    with database.writing() as connection:
        (last,) = connection.execute("SELECT max(tried_at) FROM puzzles").fetchone()
        at = max(now, (last or 0) + 1)
        tried = replace(puzzle, found_at=at, tried_at=at)
        write_puzzle(connection, replace(tried, is_solved=is_solved, is_missed=not is_solved))


def all_puzzles(database: Database) -> dict[int, Puzzle]:
    """Return them by id, the oldest first, in an order that is the same on every device."""
    with database.reading() as connection:
        rows = connection.execute("SELECT * FROM puzzles ORDER BY found_at, cards, rules, line")
        return {row["id"]: shaped(Puzzle, row) for row in rows}


def note_help_with(database: Database, puzzle: Puzzle) -> None:
    """Mark the game that it comes from, whose cards it shows and which may be taken up again."""
    with database.writing() as connection:
        connection.execute(
            f"""UPDATE bookmarks SET helped = 1 WHERE game_id IN (
                SELECT id FROM games JOIN outcomes ON game_id = id WHERE NOT {IS_WON}
                AND substr(cards, 1, 10) = substr(:cards, 1, 10) AND cards = :cards)""",
            {"cards": puzzle.cards},
        )


def save_study(
    database: Database,
    game_id: int,
    attempts: int,
    accuracy: float | None,
    habits: Iterable[str],
    puzzles: Iterable[Puzzle],
) -> None:
    """Store what was found in so many attempts. Once the game has more, it is studied again."""
    with database.writing() as connection:
        row = (game_id, attempts, accuracy, " ".join(habits))
        connection.execute("REPLACE INTO studies VALUES (?, ?, ?, ?)", row)
        for puzzle in puzzles:
            write_puzzle(connection, puzzle)


def recent_studies(database: Database) -> tuple[list[tuple[float | None, list[str]]], list[int]]:
    """Return each one's accuracy and habits, and the ids of the games to study, latest first."""
    with database.reading() as connection:
        rows = connection.execute(_RECENT).fetchall()
    done = [(accuracy, habits.split()) for _, accuracy, habits in rows if habits is not None]
    return done, [game_id for game_id, _, habits in rows if habits is None]
