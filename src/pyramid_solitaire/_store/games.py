"""Reading and writing the table's state and its games."""

import json
import sqlite3
from dataclasses import replace

from .. import _shapes as shapes
from .._engine.messages import message
from .._engine.position import Position
from .._modes import Objective
from . import streaks
from .database import Database, detail_of
from .outcomes import IS_WON
from .records import Record, TableState
from .rows import read_game, write_game
from .saved import SavedGame
from .settings import Settings


def load_state(database: Database) -> TableState | None:
    with database.reading() as connection:
        row = connection.execute("SELECT * FROM desk").fetchone()
    if row is None:
        return None
    record = load_record(database, row["game_id"])
    if record is None:
        # Translators: Why the saved games are damaged. It is shown in brackets.
        raise database.damaged(message("the game in play is missing"))
    try:
        return TableState(
            record=record,
            settings=Settings.from_json(json.loads(row["settings"])),
            revision=row["revision"],
            trail=tuple(map(int, json.loads(row["trail"]))),
            moves_here=int(row["moves_here"]),
            is_first_game=bool(row["is_first_game"]),
            stint=row["stint"],
            has_imported=bool(row["has_imported"]),
            unsettled=tuple(map(int, json.loads(row["unsettled"]))),
        )
    except (ValueError, TypeError, AttributeError) as error:
        # Translators: Why the saved games are damaged. It is shown in brackets.
        cause = message("unreadable settings: {detail}", detail=detail_of(error))
        raise database.damaged(cause) from error


def load_game(database: Database, game_id: int) -> SavedGame | None:
    with database.reading() as connection:
        return read_game(connection, game_id)


def load_record(database: Database, game_id: int) -> Record | None:
    saved = load_game(database, game_id)
    try:
        return None if saved is None else Record.of(saved, game_id)
    except (ValueError, TypeError, AttributeError) as error:
        # Translators: Why the saved games are damaged. It is shown in brackets.
        cause = message(
            "game {id} does not replay: {detail}", id=str(game_id), detail=detail_of(error)
        )
        raise database.damaged(cause) from error


def game_as_it_stands(connection: sqlite3.Connection, game_id: int, in_play: Record) -> SavedGame:
    """Read a game that is begun, with the attempt under way if it is the one on the table."""
    if game_id == in_play.id:
        attempts = sorted(in_play.with_standing_attempt(), key=lambda a: (a.played_at, a.uid))
        return replace(in_play.saved(), attempts=attempts)
    saved = read_game(connection, game_id)
    assert saved, "A game that is begun is never removed."
    return saved


def save_state(database: Database, state: TableState, *, left: Record | None = None) -> None:
    """Commit the table's state, with the game just `left` if the player has moved to another."""
    with database.writing() as connection:
        if left:
            write_game(connection, left.saved(), left.id)
        write_state(connection, state)


def write_state(connection: sqlite3.Connection, state: TableState) -> None:
    record = state.record
    if record.started_at is not None and record.sequence is None:
        _enter_in_history(connection, state, record.started_at)
    record.id = write_game(connection, record.saved(), record.id, record.with_standing_attempt())
    # An untouched deal is kept only while it is on the table, or waits behind a practice game.
    kept = {record.id, *(state.trail[-1:] if record.objective.ledger is None else ())}
    untouched = connection.execute("SELECT id FROM games WHERE sequence IS NULL")
    dropped = [game_id for (game_id,) in untouched if game_id not in kept]
    state.trail = tuple(game_id for game_id in state.trail if game_id not in dropped)
    connection.execute(
        "REPLACE INTO desk VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(state.revision, record.id, state.moves_here, state.is_first_game),
            *(state.stint, state.has_imported),
            *map(shapes.write, (state.unsettled, state.trail, state.settings)),
        ),
    )
    connection.executemany("DELETE FROM games WHERE id = ?", ((each,) for each in dropped))


def save_bookmark(database: Database, record: Record) -> None:
    """Commit its clock and its help, which change no outcome."""
    with database.writing() as connection:
        connection.execute(
            "UPDATE bookmarks SET elapsed_ms = ?, helped = ?, hinted = ? WHERE game_id = ?",
            (record.elapsed_ms, record.helped, record.hinted, record.id),
        )


def has_played(connection: sqlite3.Connection) -> bool:
    return _last_sequence(connection) is not None


def last_game_of_deal(database: Database, start: Position, objective: Objective) -> int | None:
    """Return the id of the latest game that was begun with these cards, rules and objective."""
    with database.reading() as connection:
        found = connection.execute(
            """SELECT id FROM games INDEXED BY games_by_cards CROSS JOIN outcomes ON game_id = id
            WHERE substr(cards, 1, 10) = substr(:cards, 1, 10) AND cards = :cards
                AND rules = :rules AND objective = :objective
            ORDER BY games.sequence DESC""",
            {
                "cards": "".join(start.deal.cards),
                "rules": str(start.rules),
                "objective": str(objective),
            },
        ).fetchone()
    return None if found is None else int(found["id"])


def deals_begun_lately(database: Database, most: int) -> list[str]:
    """Return the cards of the games that were last begun."""
    with database.reading() as connection:
        found = connection.execute(
            "SELECT cards FROM games WHERE sequence IS NOT NULL ORDER BY sequence DESC LIMIT ?",
            (most,),
        )
        return [cards for (cards,) in found]


def next_game_id(database: Database) -> int:
    with database.reading() as connection:
        last = connection.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'").fetchone()
    return int(last["seq"]) + 1


def _enter_in_history(connection: sqlite3.Connection, state: TableState, started_at: int) -> None:
    """Give the game on the table its place, at its first move."""
    record = state.record
    record.sequence = max(started_at, (_last_sequence(connection) or 0) + 1)
    if not record.objective.is_rated:
        return
    if not record.replay:
        for game_id in state.unsettled:
            if game_id != record.id:
                _give_up(connection, game_id)
        state.unsettled = tuple(each for each in state.unsettled if each == record.id)
    # A replay stays with the game in play, whose result may yet come before it.
    if state.stint is None or (state.has_imported and not record.replay):
        state.stint, state.has_imported = streaks.start_stint(connection), False
    record.stint = state.stint


def _give_up(connection: sqlite3.Connection, game_id: int) -> None:
    unwon = connection.execute(
        f"SELECT rules FROM outcomes WHERE game_id = ? AND NOT {IS_WON}", (game_id,)
    ).fetchone()
    saved = unwon and read_game(connection, game_id)
    if saved and saved.given_up_under is None:
        write_game(connection, replace(saved, given_up_under=unwon["rules"]), game_id)


def _last_sequence(connection: sqlite3.Connection) -> int | None:
    last: int | None = connection.execute("SELECT max(sequence) FROM games").fetchone()[0]
    return last
