"""Requests for a review, of the game in play or of a past one. None changes the table."""

from dataclasses import dataclass, replace
from functools import partial

from ..._coach import review
from ..._engine.errors import PyramidError
from ..._engine.position import Position
from ..._store.records import Count, Record
from ..table import Table
from ..views import Board, View, board_of, view_of
from .advice import ask
from .register import About, request


class AboutGame(About):
    # A stored game, as it ended. Left out: the game in play, as it stands.
    id: Count | None = None

    def record(self, table: Table) -> Record:
        desk = table.at(self.revision)
        return desk.record if self.id is None else table.stored(self.id).as_it_ended()


class AboutMove(AboutGame):
    made: Count

    def position(self, record: Record) -> Position:
        if self.made > record.game.made:
            raise PyramidError(f"This game has no move {self.made}.")
        return record.game.position_after(self.made)


@dataclass(frozen=True)
class Review:
    # The game under review, as if it were on the table.
    view: View
    finding: review.Finding
    chart_moves: list[int]


@dataclass(frozen=True)
class Step:
    board: Board
    next_move: str | None
    next_in_words: str | None


@request("review")
async def open_review(table: Table, about: AboutGame) -> Review:
    record = about.record(table)
    finding = await ask(table, about, partial(review.find_losing_move, game=record.game))
    # A past game that is lost cannot be won without Undo or new rules, which are help themselves.
    if about.id is None or finding.outcome == "winnable":
        table.note_help(about.id)
    view = view_of(replace(table.desk, record=record))
    return Review(view, finding, review.chart_moves(record.game))


@request("review/conclusion", changes_nothing=True)
async def conclusion(table: Table, about: AboutGame) -> review.Conclusion:
    work = partial(review.conclude, game=about.record(table).game)
    return await ask(table, about, work, "background")


@request("review/odds", changes_nothing=True)
async def odds(table: Table, about: AboutMove) -> review.ChartPoint:
    work = partial(review.chart_point, position=about.position(about.record(table)))
    return await ask(table, about, work, "background")


@request("review/step", changes_nothing=True)
async def step(table: Table, about: AboutMove) -> Step:
    record = about.record(table)
    position, game = about.position(record), record.game
    board = board_of(game, about.made)
    if about.made == game.made:
        return Step(board, None, None)
    move = game.line[about.made]
    return Step(board, str(move), review.in_words(position, move))
