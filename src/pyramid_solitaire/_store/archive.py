"""The export file: every game that was begun, the puzzles and the settings, as JSON."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any

from .. import _shapes as shapes
from .._engine.challenge import CHALLENGE_RULES, MOST_STARS, Challenge
from .._engine.deals import Deal
from .._engine.errors import IllegalMoveError, PyramidError, UnreadableMoveError
from .._engine.game import numbered
from .._engine.grades import Grade
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import PRESETS, Rules
from . import json_stream
from .database import Database
from .progress import Puzzle, all_puzzles
from .records import UNSEEN_AT_FIRST, Count, Settings, stored_deal, stored_score

FORMAT = "pyramid-solitaire"
VERSION = 2
SIZE_LIMIT = 200_000_000

_GAMES_A_PIECE = 500
_BAD_GAME = "Game {number} in the file cannot be used. {cause}"
_NOT_AN_EXPORT = "The file is not a Pyramid export, or is cut short."

_WORD = re.compile(r"\S+")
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
    # Version 1 had none of the rest. `_row` works out the first three, as the migration does.
    sequence: Count | None = None
    played_at: Count | None = None
    daily_rules: Rules | None = None
    replay: bool = False
    unseen: Annotated[int, range(UNSEEN_AT_FIRST + 1)] = UNSEEN_AT_FIRST
    restarted_from: Count = 0
    barred: _Line = ""
    challenge: str | None = None
    stars: Annotated[int, range(MOST_STARS + 1)] = 0


@dataclass(frozen=True)
class Checked:
    settings: Settings
    # The uids of the games that are stuck, which only replaying them shows.
    stuck: frozenset[str]
    puzzles: list[Puzzle]


def write_archive(database: Database, settings: Settings) -> Iterator[str]:
    """In pieces, between which the database is free."""
    header = {"format": FORMAT, "version": VERSION, "settings": settings}
    header["puzzles"] = list(all_puzzles(database).values())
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
        games = (
            dict(
                zip(names, row, strict=False),
                helped=bool(row["helped"]),
                replay=bool(row["replay"]),
            )
            for row in rows
        )
        yield separator + ",\n".join(map(json.dumps, games))
        separator, last_id = ",\n", rows[-1]["id"]
    yield "\n]}\n"


def check_archive(content: bytes | bytearray, between_games: Callable[[], None]) -> Checked:
    """Replay every game. Raises ArchiveError."""
    header = _header(content)
    try:
        settings = Settings.from_json(header.get("settings"))
    except PyramidError as error:
        raise ArchiveError(f"The file is damaged: {error}") from None
    stuck, others = set(), dict[str, object]()
    for number, game in enumerate(_games(content, others), 1):
        between_games()
        try:
            if _replayed(game).status == "stuck":
                stuck.add(game.uid)
        except PyramidError as error:
            raise ArchiveError(_BAD_GAME.format(number=number, cause=error)) from None
    return Checked(settings, frozenset(stuck), _puzzles(others.get("puzzles", []), between_games))


def _puzzles(listed: object, between: Callable[[], None]) -> list[Puzzle]:
    if not isinstance(listed, list):
        raise ArchiveError("The file is damaged: its puzzles are not a list.")
    found = []
    for number, value in enumerate(listed, 1):
        between()
        try:
            puzzle = shapes.read(Puzzle, value, "puzzle", allow_extra=True)
            game = puzzle.game()
        except PyramidError as error:
            raise ArchiveError(f"Puzzle {number} in the file cannot be used. {error}") from None
        spelt = Puzzle.at(game, game.made)
        found.append(replace(puzzle, cards=spelt.cards, rules=spelt.rules, line=spelt.line))
    return found


def archived_rows(content: bytes | bytearray, checked: Checked) -> Iterator[dict[str, Any]]:
    return (_row(game) | {"stuck": game.uid in checked.stuck} for game in _games(content, {}))


def _row(game: _Game) -> dict[str, Any]:
    if game.sequence is None:
        game.sequence = game.started_at
    if game.played_at is None:
        game.played_at = game.started_at
    if game.daily and game.daily_rules is None:
        game.daily_rules = game.rules
    row = {name: str(v) if isinstance(v, Rules | date) else v for name, v in vars(game).items()}
    win_moves = sum(1 for _ in _WORD.finditer(game.win_line)) if game.win_line else None
    cards = "".join(Deal(game.cards).cards)
    score = stored_score(cards, game.win_line or game.line)
    return row | {"id": None, "cards": cards, "win_moves": win_moves, "score": score}


def _games(content: bytes | bytearray, others: dict[str, object]) -> Iterator[_Game]:
    """The file's puzzles are put in `others` as they are passed."""
    number = 0
    for key, value in _members(content):
        if key == "puzzles":
            others[key] = value
        elif key == "games":
            number += 1
            try:
                yield shapes.read(_Game, value, "game", allow_extra=True)
            except PyramidError as error:
                raise ArchiveError(_BAD_GAME.format(number=number, cause=error)) from None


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


def _replayed(game: _Game) -> Position:
    """Where the game stands, once all of it has been checked."""
    if len({part is None for part in (game.won_at, game.win_line, game.win_ms)}) > 1:
        raise PyramidError("Its won_at, win_line and win_ms go together.")
    if game.daily and (game.daily_rules or game.rules) not in PRESETS.values():
        raise PyramidError("Its rules have no daily deal.")
    if game.challenge is not None:
        Challenge.parse(game.challenge)
        if game.rules != CHALLENGE_RULES or game.win_line or game.daily or game.grade:
            raise PyramidError("A challenge is Relaxed, and has no win_line, daily or grade.")
    for word in _WORD.finditer(game.barred):
        Move.parse(word[0])
    start = Position(stored_deal(game.cards, game.number), game.rules)
    standing, end = _walk(start, game.line, game.made)
    if game.win_line is not None:
        if game.win_line != game.line:
            _, end = _walk(start, game.win_line, 0)
        if not end.is_won:
            raise PyramidError("Its win_line does not win.")
    return standing


def _walk(position: Position, line: str, made: int) -> tuple[Position, Position]:
    """The positions after `made` moves and after all. A Game would keep each one between."""
    standing = position if made == 0 else None
    for number, word in enumerate(_WORD.finditer(line), 1):
        try:
            position = position.play(word[0])
        except (IllegalMoveError, UnreadableMoveError) as error:
            raise numbered(error, number) from None
        standing = position if number == made else standing
    if standing is None:
        raise IllegalMoveError(f"This game has no move {made}.")
    return standing, position
