"""Requests for a review, of the game in play or of a past one. None changes the table."""

from dataclasses import dataclass, replace
from functools import partial

from ..._coach import decisions, review
from ..._coach.phrases import in_words
from ..._engine.attempt import Attempt, Count
from ..._engine.errors import PyramidError, quoted
from ..._engine.game import Game
from ..._store.records import Record
from ..table import Table
from ..views import Board, View, board_of, view_of
from .advice import ask
from .register import About, request


class AboutGame(About):
    # A stored game. Left out: the game in play, as it stands.
    id: Count | None = None
    # One of that game's attempts. Left out: its best.
    line_id: str | None = None

    def record(self, table: Table) -> Record:
        state = table.at(self.revision)
        if self.id is None:
            return state.record
        record = table.stored(self.id)
        attempt = attempt_named(record, self.line_id) if self.line_id else record.best_attempt()
        return record.at_end_of(attempt) if attempt else record


def attempt_named(record: Record, line_id: str) -> Attempt:
    attempt = record.attempt_at(line_id)
    if attempt is None:
        raise PyramidError(f"This game has no try {quoted(line_id)}.")
    return attempt


class AboutMove(AboutGame):
    made: Count


@dataclass(frozen=True)
class Review:
    # The game under review, as if it were on the table.
    view: View
    finding: review.Finding
    # How many of its moves can be weighed.
    weighed_moves: int


@dataclass(frozen=True)
class Step:
    board: Board
    next_move: str | None
    next_in_words: str | None


@dataclass(frozen=True)
class Answer:
    starts_at: int
    steps: list[Step]


@request("review")
async def open_review(table: Table, about: AboutGame) -> Review:
    record = about.record(table)
    if not record.objective.can_be_reviewed:
        noun = record.objective.wording.noun
        raise PyramidError(f"A {noun} has no review. At its start, Hint shows the answer.")
    work = partial(record.objective.finding, game=record.game, hinted=record.hinted.split())
    finding = await ask(table, about, work)
    # A past game that is lost cannot be won without going back or new rules, which are help too.
    if about.id is None or finding.outcome == "winnable":
        table.note_help(about.id)
    view = view_of(replace(table.state, record=record))
    return Review(view, finding, min(record.game.made, decisions.MOST_MOVES_WEIGHED))


@request("review/comment", changes_nothing=True)
async def comment(table: Table, about: AboutMove) -> review.Comment:
    """Of the move that follows the first `made`."""
    record = about.record(table)
    if about.made >= record.game.made:
        raise PyramidError(f"This game has no move {about.made + 1}.")
    hinted = record.hinted.split()
    work = partial(record.objective.comment, game=record.game, made=about.made, hinted=hinted)
    return await ask(table, about, work, "background")


@request("review/summary", changes_nothing=True)
async def summary(table: Table, about: AboutGame) -> review.Summary:
    record = about.record(table)
    work = partial(record.objective.summary, game=record.game, hinted=record.hinted.split())
    return await ask(table, about, work, "background")


@request("review/answer", changes_nothing=True)
async def answer(table: Table, about: AboutGame) -> Answer:
    record = about.record(table)
    work = partial(record.objective.best_line, game=record.game)
    found = await ask(table, about, work)
    if found is None:
        raise PyramidError("This deal has no win to show.")
    start, game = found
    return Answer(start, [_step(game, made) for made in range(start, game.made + 1)])


@request("review/step", changes_nothing=True)
async def step(table: Table, about: AboutMove) -> Step:
    record = about.record(table)
    if about.made > record.game.made:
        raise PyramidError(f"This game has no move {about.made}.")
    return _step(record.game, about.made)


def _step(game: Game, made: int) -> Step:
    board = board_of(game, made)
    if made == game.made:
        return Step(board, None, None)
    move = game.line[made]
    return Step(board, str(move), in_words(game.position_after(made), move))
