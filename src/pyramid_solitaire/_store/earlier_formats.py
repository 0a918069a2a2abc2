"""Formats 1 and 2, of the database and of the export, turned into today's shapes.

They kept one row for each game: the line on the table, and its first win.
"""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from .._coach.lesson import LESSON_DEAL
from .._engine.attempt import MOST, Attempt, Count, count_moves
from .._engine.challenge import CHALLENGE_RULES, MOST_STARS
from .._engine.deals import Deal
from .._engine.errors import PyramidError
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.layout import EVERY_PLACE
from .._engine.messages import message
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import Rules
from .._engine.score import score_of
from .._modes import objective_named
from .outcomes import IN_RULE_SETS, Outcome
from .rows import shaped, write_game, write_puzzle
from .saved import UNSEEN_AT_FIRST, Bookmark, Cards, GameUid, Puzzle, SavedGame, Unseen, believable
from .streaks import stint_for_bests, write_stint

_CHALLENGE = re.compile(r"(.*?)(?:/(\d{4}-\d\d-\d\d))?", re.DOTALL)


@dataclass(frozen=True, kw_only=True)
class EarlierGame:
    """A row of their table, and an entry of their export."""

    uid: GameUid
    number: int | None
    cards: Cards
    rules: str
    line: str
    made: Count
    elapsed_ms: Count
    shelved_ms: Count
    started_at: Count
    helped: bool
    won_at: Count | None
    win_line: str | None
    win_ms: Count | None
    grade: Grade | None
    graded_rules: str | None
    daily: str | None
    # Format 1 had none of the rest.
    sequence: Count | None = None
    played_at: Count | None = None
    daily_rules: str | None = None
    replay: bool = False
    unseen: Unseen = UNSEEN_AT_FIRST
    restarted_from: Count = 0
    barred: str = ""
    challenge: str | None = None
    stars: Annotated[int, range(MOST_STARS + 1)] = 0

    @property
    def place_in_order(self) -> int:
        return believable(self.sequence or self.started_at, self.started_at)

    @property
    def gives_up_earlier_games(self) -> bool:
        return self.challenge is None and (self.win_line is not None or not self.replay)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(
            rules=self.rules,
            line=" ".join(self.line.split()),
            made=self.made,
            elapsed_ms=self.elapsed_ms,
            shelved_ms=self.shelved_ms,
            restarted_from=self.restarted_from,
            barred=self.barred,
            unseen=self.unseen,
            helped=self.helped,
            played_at=believable(self.played_at or self.started_at, self.started_at),
        )


@dataclass(frozen=True, kw_only=True)
class Circumstances:
    """What a row does not say of itself."""

    is_stuck: bool
    is_given_up: bool
    may_be_in_play: bool
    # That of its win, or else at the end of its line.
    score: int = 0


def converted(old: EarlierGame, known: Circumstances, end: Callable[[], Position]) -> SavedGame:
    """Return the game with an attempt for each of its lines. `end` replays the whole of `line`."""
    if len({part is None for part in (old.won_at, old.win_line, old.win_ms)}) > 1:
        # Translators: Keep won_at, win_line and win_ms, which are fields of a file.
        raise PyramidError(message("Its won_at, win_line and win_ms go together."))
    objective, occasion = _modes_of(old)
    bookmark, is_won = old.bookmark, old.win_line is not None
    is_open = known.may_be_in_play and not (is_won or known.is_given_up)
    last = Attempt(
        rules=old.rules,
        line=bookmark.line,
        time_ms=min(old.elapsed_ms + old.shelved_ms, MOST),
        helped=old.helped or is_won,
        ending="stuck" if known.is_stuck else "open" if is_open else "left",
        played_at=bookmark.played_at,
        is_rerun=is_won,
        score=known.score,
    )
    if old.challenge is not None:
        attempts = _attempts_at_challenge(old, objective, last, end)
    else:
        attempts = _attempts_with_win(old, last) if is_won else [last]
    is_lost = known.is_given_up and not is_won and old.challenge is None
    return SavedGame(
        uid=old.uid,
        number=old.number,
        cards=old.cards,
        objective=objective,
        occasion=occasion,
        grade=old.grade,
        graded_rules=old.graded_rules,
        replay=old.replay,
        started_at=believable(old.started_at),
        sequence=old.place_in_order,
        given_up_under=old.rules if is_lost else None,
        bookmark=bookmark,
        attempts=attempts,
    )


def dated(puzzle: Puzzle, place: int) -> Puzzle:
    """Return a puzzle with its place in the list for its dates, which keeps the level as it was."""
    is_tried = puzzle.is_missed or puzzle.is_solved
    return replace(puzzle, found_at=place, tried_at=place if is_tried else None)


def move_tables(connection: sqlite3.Connection) -> None:
    """Fill the tables of format 3 from those of format 2, which are named `earlier_…`."""
    state = connection.execute("SELECT * FROM earlier_desk").fetchone()
    begun = "SELECT * FROM earlier_games WHERE started_at IS NOT NULL ORDER BY id"
    games = (shaped(EarlierGame, row) for row in connection.execute(begun))
    last_fresh = max((old.place_in_order for old in games if old.gives_up_earlier_games), default=0)
    unsettled, moved = [], set()
    for row in connection.execute(begun):
        old = shaped(EarlierGame, row)
        known = Circumstances(
            is_stuck=bool(row["stuck"]),
            is_given_up=old.place_in_order < last_fresh,
            may_be_in_play=bool(state) and row["id"] == state["game_id"],
            score=row["score"],
        )
        write_game(connection, converted(old, known, partial(_replayed, old)), row["id"])
        moved.add(row["id"])
        if not known.is_given_up and old.challenge is None:
            unsettled.append(row["id"])
    if moved:
        rated = connection.execute(f"SELECT * FROM outcomes WHERE {IN_RULE_SETS}")
        write_stint(connection, stint_for_bests(shaped(Outcome, row) for row in rated))
    if state:
        _move_state(connection, state, unsettled, moved)
    puzzles = connection.execute(
        "SELECT *, 0 found_at, 0 tried_at FROM earlier_puzzles ORDER BY id"
    )
    for place, row in enumerate(puzzles.fetchall(), 1):
        puzzle = replace(shaped(Puzzle, row), times_shown=believable(row["times_shown"]))
        write_puzzle(connection, dated(puzzle, place))


def is_stuck(cards: str, rules: str, line: str, made: int) -> bool:
    """Tell a migration. A game that does not replay is refused when it is opened."""
    try:
        game = Game(Deal(cards), Rules.parse(rules), line.split()[:made])
    except PyramidError:
        return False
    return game.position.status == "stuck"


def score(cards: str, line: str) -> int:
    """Tell a migration the score at the end of a line. Replaying it would take far longer."""
    try:
        deal = Deal(cards)
        gone = {card for word in set(line.split()) for card in Move.parse(word).cards}
    except (PyramidError, TypeError, AttributeError):
        return 0
    return score_of(deal, EVERY_PLACE ^ sum(1 << deal.place_of(card) for card in gone))


def _modes_of(old: EarlierGame) -> tuple[str, str]:
    if old.challenge is None:
        return "win", f"daily {old.daily} {old.daily_rules or old.rules}" if old.daily else "free"
    if old.win_line is not None or old.daily:
        # Translators: Keep win_line and daily, which are fields of a file.
        raise PyramidError(message("A challenge has no win_line or daily."))
    found = _CHALLENGE.fullmatch(old.challenge)
    assert found, "It matches any text."
    return f"challenge {found[1]}", f"daily {found[2]} {CHALLENGE_RULES}" if found[2] else "free"


def _attempts_with_win(old: EarlierGame, last: Attempt) -> list[Attempt]:
    win = replace(
        last,
        line=" ".join((old.win_line or "").split()),
        time_ms=old.win_ms or 0,
        helped=old.helped,
        ending="won",
        played_at=believable(old.won_at or 0, old.started_at),
        is_rerun=False,
    )
    return [win] if win.contains(last) else [win, replace(last, score=score(old.cards, last.line))]


def _attempts_at_challenge(
    old: EarlierGame, name: str, last: Attempt, end: Callable[[], Position]
) -> list[Attempt]:
    objective = objective_named(name)
    # One that does not replay is refused when it is opened, and keeps its stars.
    with suppress(PyramidError):
        position, moves = end(), count_moves(last.line)
        status = objective.status(position, moves)
        ending = last.ending if status == "playing" else status
        last = replace(last, ending=ending, stars=objective.stars(position, moves))
    if last.stars >= old.stars:
        return [last]
    # The moves that earned them were written over.
    earned = replace(last, line="", time_ms=0, ending="won", score=0, stars=old.stars)
    return [replace(earned, helped=False, played_at=believable(old.started_at)), last]


def _replayed(old: EarlierGame) -> Position:
    return Game(Deal(old.cards), Rules.parse(old.rules), old.line).position


def _move_state(
    connection: sqlite3.Connection, state: sqlite3.Row, unsettled: list[int], begun: set[int]
) -> None:
    game_id = state["game_id"]
    row = connection.execute("SELECT * FROM earlier_games WHERE id = ?", (game_id,)).fetchone()
    if row and game_id not in begun:
        write_game(connection, _not_begun(row), game_id)
    # Format 1 also kept the way back to deals that were never touched.
    trail = [each for each in json.loads(state["trail"]) if each in begun]
    kept = (state["revision"], game_id, state["revision"] - state["switched_at"], game_id == 1)
    connection.execute(
        "INSERT INTO desk VALUES (1, ?, ?, ?, ?, '', 1, ?, ?, ?)",
        (*kept, json.dumps(unsettled), json.dumps(trail), state["settings"]),
    )


def _not_begun(row: sqlite3.Row) -> SavedGame:
    """Return the game on the table: a deal that is untouched, a puzzle, or the guided deal."""
    old = shaped(EarlierGame, dict(row) | {"started_at": 0})
    known = Circumstances(is_stuck=False, is_given_up=False, may_be_in_play=True)
    game = converted(old, known, partial(_replayed, old))
    if row["puzzle_from"] is not None:
        game = replace(game, objective=f"puzzle {row['puzzle_from']} fresh")
    elif old.cards == "".join(LESSON_DEAL.cards):
        game = replace(game, objective="lesson")
    return replace(game, started_at=None, sequence=None, attempts=[])
