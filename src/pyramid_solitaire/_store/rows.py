"""A saved game or puzzle as rows of the tables, within a transaction that the caller holds."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from .._engine.attempt import Attempt
from .._modes import objective_named
from .._shapes import fields_of, values_of
from .outcomes import outcome_of
from .saved import Bookmark, Puzzle, SavedGame

Shape = TypeVar("Shape")

IS_PUZZLE = "cards = ? AND rules = ? AND line = ?"


def read_game(connection: sqlite3.Connection, game_id: int) -> SavedGame | None:
    row = connection.execute(
        "SELECT * FROM games JOIN bookmarks ON game_id = id WHERE id = ?", (game_id,)
    ).fetchone()
    if row is None:
        return None
    attempts = connection.execute(
        "SELECT * FROM attempts WHERE game_id = ? ORDER BY played_at, uid", (game_id,)
    )
    parts = {
        "bookmark": shaped(Bookmark, row),
        "attempts": [shaped(Attempt, each) for each in attempts],
    }
    return shaped(SavedGame, dict(row) | parts)


def write_game(
    connection: sqlite3.Connection,
    game: SavedGame,
    game_id: int | None,
    counted: Sequence[Attempt] = (),
) -> int:
    """Store a game and return its id. Attempts are only ever added.

    Its outcome is that of `counted`, if the game is on the table and has an attempt under way.
    """
    head = values_of(game)
    del head["bookmark"], head["attempts"]
    game_id = _put(connection, "games", "id", game_id, head)
    _put(connection, "bookmarks", "game_id", game_id, values_of(game.bookmark))
    written = connection.execute("SELECT uid FROM attempts WHERE game_id = ?", (game_id,))
    known, is_rated = {uid for (uid,) in written}, objective_named(game.objective).is_rated
    for uid, attempt in {each.uid: each for each in game.attempts if each.uid not in known}.items():
        derived = {"moves": attempt.moves, "sets_records": is_rated and not attempt.is_rerun}
        row = {"game_id": game_id, "uid": uid, **values_of(attempt), **derived}
        _insert(connection, "attempts", row)
    if attempts := [*counted] or game.attempts:
        outcome = outcome_of(replace(game, attempts=attempts))
        _put(connection, "outcomes", "game_id", game_id, values_of(outcome))
    return game_id


def write_puzzle(connection: sqlite3.Connection, puzzle: Puzzle) -> tuple[int, Puzzle | None]:
    """Add what this copy knows of a puzzle. Return its id, and the copy that was there before."""
    row = connection.execute(f"SELECT * FROM puzzles WHERE {IS_PUZZLE}", puzzle.place).fetchone()
    if row is None:
        return _insert(connection, "puzzles", values_of(puzzle)), None
    known = shaped(Puzzle, row)
    return _put(connection, "puzzles", "id", row["id"], values_of(known.joined(puzzle))), known


def shaped(kind: type[Shape], row: Mapping[str, Any]) -> Shape:
    """Return a row as the dataclass that its columns are named after."""
    shape: Any = kind
    fields = fields_of(shape).items()
    return kind(
        **{name: bool(row[name]) if hint is bool else row[name] for name, (hint, _) in fields}
    )


def _put(
    connection: sqlite3.Connection, table: str, key: str, row_id: int | None, row: Mapping[str, Any]
) -> int:
    """Insert the row, or write only its columns that differ, which spares the indexes."""
    was = connection.execute(f"SELECT * FROM {table} WHERE {key} = ?", (row_id,)).fetchone()
    if was is None:
        return _insert(connection, table, {key: row_id, **row})
    if changes := {name: value for name, value in row.items() if was[name] != value}:
        columns = ", ".join(f"{name} = ?" for name in changes)
        statement = f"UPDATE {table} SET {columns} WHERE {key} = ?"
        connection.execute(statement, (*changes.values(), row_id))
    return int(was[key])


def _insert(connection: sqlite3.Connection, table: str, row: Mapping[str, Any]) -> int:
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return connection.execute(statement, tuple(row.values())).lastrowid or 0
