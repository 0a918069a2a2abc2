"""Requests for the coach. None holds up a move, and those that count as help say so here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..._coach import advice, review
from ..._engine.errors import PyramidError
from ..._engine.game import Game
from ..._engine.position import Position
from ..._solver.searcher import Searcher
from ..._store.records import Count
from .. import actions
from ..host import Answer, Question, Urgency
from ..table import Table
from ..views import Board, View, board_of, view_of
from .register import About, Write, request

_PATIENCE_SECONDS = 20


class HintRequest(About):
    fair: bool = False


class AboutMove(About):
    made: Count


@dataclass(frozen=True)
class Review:
    finding: review.Finding
    chart_moves: list[int]


@dataclass(frozen=True)
class Step:
    board: Board
    next_move: str | None
    next_in_words: str | None


@request("hint")
async def hint(table: Table, about: HintRequest) -> advice.Hint:
    answer = await _ask(table, about, advice.fair_hint if about.fair else advice.hint)
    table.note_help()
    return answer


@request("outlook", changes_nothing=True)
async def outlook(table: Table, about: About) -> advice.Outlook:
    return await _ask(table, about, advice.outlook)


@request("grade", changes_nothing=True)
async def grade(table: Table, about: About) -> advice.Grading:
    return await _ask(table, about, advice.grading)


@request("finish")
async def finish(table: Table, write: Write) -> View:
    moves = await _ask(table, write, advice.finishing_moves, "play")
    with write.draft(table) as desk:
        for move in moves:
            actions.play(desk, move)
    return view_of(desk)


@request("review")
async def open_review(table: Table, about: About) -> Review:
    finding = await _ask(table, about, review.find_losing_move)
    table.note_help()
    return Review(finding, review.chart_moves(table.desk.record.game))


@request("review/conclusion", changes_nothing=True)
async def conclusion(table: Table, about: About) -> review.Conclusion:
    return await _ask(table, about, review.conclude, "background")


@request("review/odds", changes_nothing=True)
async def odds(table: Table, about: AboutMove) -> review.ChartPoint:
    position = _position(table.at(about.revision).record.game, about.made)
    work = partial(review.chart_point, position=position)
    return await table.consult(about.revision, Question(work, "background", _PATIENCE_SECONDS))


@request("review/step", changes_nothing=True)
async def step(table: Table, about: AboutMove) -> Step:
    game = table.at(about.revision).record.game
    position, board = _position(game, about.made), board_of(game, about.made)
    if about.made == game.made:
        return Step(board, None, None)
    move = game.line[about.made]
    return Step(board, str(move), review.in_words(position, move))


async def _ask(
    table: Table, about: About, ask: Callable[[Searcher, Game], Answer], urgency: Urgency = "advice"
) -> Answer:
    work = partial(_put, ask, table.at(about.revision).record.game)
    return await table.consult(about.revision, Question(work, urgency, _PATIENCE_SECONDS))


def _put(ask: Callable[[Searcher, Game], Answer], game: Game, searcher: Searcher) -> Answer:
    return ask(searcher, game)


def _position(game: Game, made: int) -> Position:
    if made > game.made:
        raise PyramidError(f"This game has no move {made}.")
    return game.position_after(made)
