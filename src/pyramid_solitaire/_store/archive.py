"""The export file: every game that was begun, the puzzles and the settings, as JSON."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from .. import _shapes as shapes
from .._engine.errors import PyramidError, message_of
from .._engine.messages import Message, message, sentences
from .._engine.rules import Rules
from . import json_stream
from .checking import checked_earlier_game, checked_game, checked_puzzle
from .database import Database
from .earlier_formats import EarlierGame, dated
from .games import game_as_it_stands
from .json_stream import Paced
from .merging import Item
from .outcomes import outcome_of
from .progress import all_puzzles
from .records import TableState
from .saved import Puzzle, SavedGame, Stint, believable
from .settings import Settings
from .streaks import all_stints, stint_for_bests

FORMAT = "pyramid-solitaire"
VERSION = 3
SIZE_LIMIT = 200_000_000

_GAMES_A_PIECE = 50
_NOT_AN_EXPORT = message("The file is not a Pyramid export, or is cut short.")


class ArchiveError(PyramidError):
    """A file that cannot be imported."""


def write_archive(database: Database, state: Callable[[], TableState]) -> Iterator[str]:
    """Yield the file in pieces, between which play may go on."""
    header = {"format": FORMAT, "version": VERSION, "settings": state().settings}
    yield shapes.write(header).removesuffix("}") + ', "games": ['
    separator, after = "\n", (-1, "")
    while True:
        with database.reading() as connection:
            rows = connection.execute(
                """SELECT sequence, uid, id FROM games WHERE (sequence, uid) > (?, ?)
                ORDER BY sequence, uid LIMIT ?""",
                (*after, _GAMES_A_PIECE),
            ).fetchall()
            games = [game_as_it_stands(connection, row["id"], state().record) for row in rows]
            # They are read with the last of the games, so that none of those lacks its stint.
            stints = [] if rows else all_stints(connection)
        if not rows:
            break
        yield separator + ",\n".join(map(shapes.write, games))
        separator, after = ",\n", (rows[-1]["sequence"], rows[-1]["uid"])
    rest = {"stints": stints, "puzzles": [*all_puzzles(database).values()]}
    yield f"\n], {shapes.write(rest).removeprefix('{')}\n"


class Archive:
    """An export of any version. `check` goes through all of it before `items` is of use."""

    def __init__(self, content: bytes | bytearray) -> None:
        self._content = content
        self._version = self._last_fresh = 0
        self._lists: dict[str, object] = {}
        self._settings = Settings()
        self._stints: list[Stint] = []
        self._puzzles: list[Puzzle] = []
        self.games_checked = 0

    def check(self) -> Paced[None]:
        """Replay every game and puzzle. Raises ArchiveError."""
        yield from self._read_header()
        for game in self._games():
            self.games_checked += game is not None
            yield
        for number, value in self._listed("stints"):
            self._stints.append(_stint_of(value, number))
            yield
        for number, value in self._listed("puzzles"):
            try:
                puzzle = shapes.read(Puzzle, value, "puzzle", allow_extra=True)
                puzzle = puzzle if self._version == VERSION else dated(puzzle, number)
                self._puzzles.append((yield from checked_puzzle(puzzle)))
            except PyramidError as error:
                which = message("Puzzle {number} in the file cannot be used.", number=number)
                raise _refusal(which, message_of(error)) from None
            yield

    def items(self) -> Iterator[Item | None]:
        """Yield all that is in it, and None for each pause in the work."""
        yield self._settings
        yield from self._stints
        yield from self._puzzles
        outcomes = []
        for game in self._games():
            if game and self._version < VERSION:
                outcomes.append(outcome_of(game))
            yield game
        if outcomes:
            yield stint_for_bests(each for each in outcomes if each.ledger == "rule_sets")

    def _games(self) -> Iterator[SavedGame | None]:
        number = 0
        for member in self._members():
            if member is None or member[0] != "games":
                if member and member[0] in ("stints", "puzzles"):
                    self._lists[member[0]] = member[1]
                yield None
                continue
            number += 1
            try:
                game = yield from self._game_of(member[1])
            except PyramidError as error:
                which = message("Game {number} in the file cannot be used.", number=number)
                raise _refusal(which, message_of(error)) from None
            yield game

    def _game_of(self, value: object) -> Paced[SavedGame]:
        if self._version == VERSION:
            return checked_game(shapes.read(SavedGame, value, "game", allow_extra=True))
        old = shapes.read(EarlierGame, value, "game", allow_extra=True)
        if old.gives_up_earlier_games:
            self._last_fresh = max(self._last_fresh, old.place_in_order)
        return checked_earlier_game(old, self._last_fresh)

    def _listed(self, key: str) -> Iterator[tuple[int, object]]:
        listed = self._lists.get(key, [])
        if not isinstance(listed, list):
            # Translators: {key} is the English name of a field of the file, such as "puzzles".
            raise _refusal(message("The file is damaged: its {key} are not a list.", key=key))
        return enumerate(listed, 1)

    def _members(self) -> Iterator[tuple[str, object] | None]:
        try:
            yield from json_stream.members(self._content, "games")
        except ValueError:
            raise _refusal(_NOT_AN_EXPORT) from None

    def _read_header(self) -> Paced[None]:
        header: dict[str, object] = {}
        for member in self._members():
            if member and member[0] in ("format", "version", "settings"):
                header[member[0]] = member[1]
            if len(header) == 3:
                break
            yield
        version = header.get("version")
        if header.get("format") != FORMAT or type(version) is not int or version < 1:
            raise _refusal(_NOT_AN_EXPORT)
        if version > VERSION:
            raise _refusal(
                message("The file comes from a newer version of Pyramid. Upgrade first.")
            )
        try:
            self._version, self._settings = version, Settings.from_json(header.get("settings"))
        except PyramidError as error:
            raise _refusal(
                message("The file is damaged: {reason}", reason=message_of(error))
            ) from None


def _stint_of(value: object, number: int) -> Stint:
    try:
        stint = shapes.read(Stint, value, "stint", allow_extra=True)
        streaks, bests = (
            {str(Rules.parse(name)): believable(wins) for name, wins in by_rules.items()}
            for by_rules in (stint.streaks, stint.best_streaks)
        )
    except PyramidError as error:
        # Translators: A stint is the games played on one device between two imports.
        which = message("Stint {number} in the file cannot be used.", number=number)
        raise _refusal(which, message_of(error)) from None
    return replace(stint, streaks=streaks, best_streaks=bests)


def _refusal(*reasons: Message) -> ArchiveError:
    return ArchiveError(sentences(message("Nothing was imported."), *reasons))
