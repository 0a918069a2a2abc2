"""The export file: every game that was begun, and the settings, as JSON."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any

from .. import _shapes as shapes
from .._engine.errors import PyramidError
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.rules import PRESETS, Rules
from . import json_stream
from .database import Database
from .records import Count, Record, Settings

FORMAT = "pyramid-solitaire"
VERSION = 1
SIZE_LIMIT = 200_000_000

_GAMES_A_PIECE = 500
_NOT_AN_EXPORT = "The file is not a Pyramid export, or is cut short."

_Line = Annotated[str, re.compile(".{0,5000000}", re.DOTALL)]


class ArchiveError(PyramidError):
    """Takes the cause alone."""

    def __str__(self) -> str:
        return f"Nothing was imported. {super().__str__()}"


@dataclass(kw_only=True)
class _Game:
    uid: Annotated[str, re.compile("[0-9a-f]{32}")]
    number: int | None
    cards: Annotated[str, re.compile(".{0,200}", re.DOTALL)]
    rules: Rules
    line: _Line
    made: Count
    elapsed_ms: Count
    shelved_ms: Count
    started_at: Count
    helped: bool
    won_at: Count | None
    win_line: _Line | None
    win_ms: Count | None
    grade: Grade | None
    graded_rules: Rules | None
    daily: date | None


def write_archive(database: Database, settings: Settings) -> Iterator[str]:
    """In pieces, between which the database is free."""
    header = {"format": FORMAT, "version": VERSION, "settings": settings}
    yield shapes.write(header).removesuffix("}") + ', "games": ['
    names, separator, last_id = list(shapes.fields_of(_Game)), "\n", 0
    while True:
        with database.reading() as connection:
            rows = connection.execute(
                f"SELECT {', '.join(names)}, id FROM games"
                " WHERE id > ? AND +started_at IS NOT NULL ORDER BY id LIMIT ?",
                (last_id, _GAMES_A_PIECE),
            ).fetchall()
        if not rows:
            break
        games = (dict(zip(names, row, strict=False), helped=bool(row["helped"])) for row in rows)
        yield separator + ",\n".join(map(json.dumps, games))
        separator, last_id = ",\n", rows[-1]["id"]
    yield "\n]}\n"


def check_archive(content: bytes | bytearray) -> Settings:
    """Replay every game, and return the file's settings. Raises ArchiveError."""
    header = _header(content)
    try:
        settings = Settings.from_json(header.get("settings"))
    except PyramidError as error:
        raise ArchiveError(f"The file is damaged: {error}") from None
    for number, row in enumerate(archived_games(content), 1):
        try:
            _replay(row)
        except PyramidError as error:
            raise ArchiveError(f"Game {number} in the file cannot be used. {error}") from None
    return settings


def archived_games(content: bytes | bytearray) -> Iterator[dict[str, Any]]:
    """A row for each game. Only `check_archive` shows that they can be trusted."""
    games = (value for key, value in _members(content) if key == "games")
    for index, value in enumerate(games):
        try:
            game = shapes.read(_Game, value, f"games.{index}", allow_extra=True)
        except PyramidError as error:
            raise ArchiveError(f"The file is damaged: {error}") from None
        row = {name: str(v) if isinstance(v, Rules | date) else v for name, v in vars(game).items()}
        yield row | {"id": None, "win_moves": len(game.win_line.split()) if game.win_line else None}


def _members(content: bytes | bytearray) -> Iterator[tuple[str, object]]:
    try:
        yield from json_stream.members(content, "games")
    except ValueError:
        raise ArchiveError(_NOT_AN_EXPORT) from None


def _header(content: bytes | bytearray) -> dict[str, object]:
    header: dict[str, object] = {}
    for key, value in _members(content):
        if key in ("format", "version", "settings"):
            header[key] = value
        if len(header) == 3:
            break
    version = header.get("version")
    if header.get("format") != FORMAT or type(version) is not int or version < 1:
        raise ArchiveError(_NOT_AN_EXPORT)
    if version > VERSION:
        raise ArchiveError("The file comes from a newer version of Pyramid. Upgrade first.")
    return header


def _replay(row: dict[str, Any]) -> None:
    if len({row[name] is None for name in ("won_at", "win_line", "win_ms")}) > 1:
        raise PyramidError("Its won_at, win_line and win_ms go together.")
    record = Record.from_row(row)
    game = record.game
    if record.win_line is not None:
        if record.win_line != row["line"]:
            game = Game(game.deal, game.rules, record.win_line)
        if not game.position_after(len(game.line)).is_won:
            raise PyramidError("Its win_line does not win.")
    if record.daily and game.rules not in PRESETS.values():
        raise PyramidError("Its rules have no daily deal.")
