"""Reading and writing the desk and its games."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

from .. import _shapes as shapes
from .database import Database
from .records import MOST, Desk, Record, Settings


def load_desk(database: Database) -> Desk | None:
    with database.reading() as connection:
        row = connection.execute("SELECT * FROM desk").fetchone()
    if row is None:
        return None
    record = load_record(database, row["game_id"])
    if record is None:
        raise database.damaged("the game in play is missing")
    try:
        settings = Settings.from_json(json.loads(row["settings"]))
        # Version 1.0 also kept the way back to deals that were never touched.
        trail = tuple(each for each in json.loads(row["trail"]) if _is_begun(database, each))
    except (ValueError, TypeError, AttributeError) as error:
        raise database.damaged(f"unreadable settings: {error}") from error
    return Desk(
        record=record,
        settings=settings,
        revision=row["revision"],
        trail=trail,
        switched_at=row["switched_at"],
    )


def load_record(database: Database, game_id: int) -> Record | None:
    with database.reading() as connection:
        row = connection.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
    try:
        return None if row is None else Record.from_row(row)
    except (ValueError, TypeError, AttributeError) as error:
        raise database.damaged(f"game {game_id} does not replay: {error}") from error


def save_desk(database: Database, desk: Desk, *, left: Record | None = None) -> None:
    """Commit the desk, with the game just `left` if the player has moved to another."""
    with database.writing() as connection:
        if left:
            _save_row(connection, left.to_row())
        _save_desk(connection, desk)


def merge_games(database: Database, rows: Iterable[Mapping[str, Any]]) -> tuple[int, list[int]]:
    """Add the games that are new here, and take what was played elsewhere in the others.

    Returns how many were added, and the ids of those that were updated.
    """
    added, updated = 0, []
    with database.writing() as connection:
        for row in rows:
            ours = connection.execute("SELECT * FROM games WHERE uid = :uid", row).fetchone()
            if ours is None:
                _save_row(connection, row)
                added += 1
            elif (merged := _merged(dict(ours), row)) != dict(ours):
                updated.append(_save_row(connection, merged))
    return added, updated


def has_played(database: Database) -> bool:
    with database.reading() as connection:
        return _last_sequence(connection) is not None


def save_record(database: Database, record: Record) -> None:
    with database.writing() as connection:
        _save_row(connection, record.to_row())


def _is_begun(database: Database, game_id: int) -> bool:
    with database.reading() as connection:
        found = connection.execute("SELECT sequence FROM games WHERE id = ?", (int(game_id),))
        return (found.fetchone() or [None])[0] is not None


def _merged(ours: dict[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Of two copies of a game, a won one stands, and otherwise the one that was played last."""
    if ours["cards"] != theirs["cards"]:
        return ours
    if ours["won_at"] is not None:
        # A result never changes, so only a copy with the same one can bring later play.
        is_same_win = (ours["won_at"], ours["win_line"]) == (theirs["won_at"], theirs["win_line"])
        if not (is_same_win and theirs["played_at"] > ours["played_at"]):
            return ours
    elif theirs["won_at"] is None:
        helped = ours["helped"] or theirs["helped"]
        stars = max(ours["stars"], theirs["stars"])
        return {**_further_on(ours, theirs), "id": ours["id"], "helped": helped, "stars": stars}
    return {**theirs, "id": ours["id"]}


def _further_on(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> Mapping[str, Any]:
    """The copy played last. If the other only went further along its line, that can be redone."""

    def extends(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
        stem = f"{other['line']} ".lstrip()
        return bool(one["rules"] == other["rules"] and one["line"].startswith(stem) and one["line"])

    # Format 1 does not say when a game was played, so its copies tie.
    is_theirs = (theirs["played_at"], extends(theirs, ours)) > (ours["played_at"], False)
    latest, other = (theirs, ours) if is_theirs else (ours, theirs)
    if not extends(other, latest):
        return latest
    longer = {"line": other["line"], "score": other["score"], "restarted_from": other["made"]}
    return {**latest, **longer, "barred": ""}


def _last_sequence(connection: sqlite3.Connection) -> int | None:
    last: int | None = connection.execute("SELECT max(sequence) FROM games").fetchone()[0]
    return last


def _save_desk(connection: sqlite3.Connection, desk: Desk) -> None:
    record = desk.record
    if record.started_at is not None and record.sequence is None:
        record.sequence = min(max(record.started_at, (_last_sequence(connection) or 0) + 1), MOST)
    record.id = _save_row(connection, record.to_row())
    settings, trail = shapes.write(desk.settings), json.dumps(desk.trail)
    connection.execute(
        "REPLACE INTO desk VALUES (1, ?, ?, ?, ?, ?)",
        (desk.revision, desk.record.id, desk.switched_at, trail, settings),
    )
    # An untouched deal is kept only while it is on the table.
    connection.execute("DELETE FROM games WHERE sequence IS NULL AND id != ?", (record.id,))


def _save_row(connection: sqlite3.Connection, row: Mapping[str, Any]) -> int:
    if row["id"] is None:
        insert = f"INSERT INTO games ({', '.join(row)}) VALUES ({_marks(len(row))})"
        return connection.execute(insert, tuple(row.values())).lastrowid or 0
    changes = ", ".join(f"{name} = :{name}" for name in row if name not in ("id", "uid"))
    connection.execute(f"UPDATE games SET {changes} WHERE id = :id", row)
    return int(row["id"])


def _marks(count: int) -> str:
    return ", ".join("?" * count)
