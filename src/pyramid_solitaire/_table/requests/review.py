"""Requests for a review, of the game in play or of a past one. None changes the table."""

from dataclasses import dataclass, replace
from functools import partial

from ..._coach import challenges, decisions, review
from ..._engine.errors import PyramidError
from ..._engine.game import Game
from ..._engine.moves import Move
from ..._engine.position import Position
from ..._engine.words import counted, percent
from ..._solver.searcher import Searcher
from ..._store.records import Count, Record
from ..challenge_words import best_in_words
from ..table import Table
from ..views import Board, View, board_of, view_of
from .advice import ask
from .register import About, request

_EXCUSES = {
    True: ("Bad luck", "On what you could see, no move was clearly better."),
    False: ("Too close to call", "It cannot be told whether another move was better."),
}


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
    # How many of its moves can be weighed.
    weighed_moves: int


@dataclass(frozen=True)
class Step:
    board: Board
    next_move: str | None
    next_in_words: str | None


@dataclass(frozen=True)
class Decision:
    mark: decisions.Mark | None
    # The share of the chances that the move gave up.
    cost: float
    # The same for the card that it turned up, from -1 to 1. A gain is a share of the new chances.
    luck: float
    sentences: list[str]
    cards: tuple[str, ...]
    # What to say if it lost the game though it was no error: a title, and a sentence.
    excuse: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    starts_at: int
    steps: list[Step]


@request("review")
async def open_review(table: Table, about: AboutGame) -> Review:
    record = about.record(table)
    if record.puzzle_from is not None:
        raise PyramidError("A puzzle has no review. At its start, Hint shows the answer.")
    work = partial(review.find_losing_move, game=record.game)
    if record.challenge:
        work = partial(challenges.find_losing_move, game=record.game, challenge=record.challenge)
    finding = await ask(table, about, work, is_quick=True)
    # A past game that is lost cannot be won without Undo or new rules, which are help themselves.
    if about.id is None or finding.outcome == "winnable":
        table.note_help(about.id)
    view = view_of(replace(table.desk, record=record))
    return Review(view, finding, min(record.game.made, decisions.MOST_MOVES_WEIGHED))


@request("review/decision", changes_nothing=True)
async def decision(table: Table, about: AboutMove) -> Decision:
    """Of the move that follows the first `made`."""
    record = about.record(table)
    position = about.position(record)
    if about.made == record.game.made:
        raise PyramidError(f"This game has no move {about.made + 1}.")
    if record.challenge:
        find = partial(
            challenges.slip_at, game=record.game, challenge=record.challenge, made=about.made
        )
        slip = await ask(table, about, find, "background") or challenges.Slip(0, [])
        return Decision(None, slip.cost, 0, slip.sentences, ())
    work = partial(_decision, position=position, move=record.game.line[about.made])
    return await ask(table, about, work, "background")


@request("review/summary", changes_nothing=True)
async def summary(table: Table, about: AboutGame) -> list[str]:
    record = about.record(table)
    if record.challenge:
        return [best_in_words(record.challenge)]
    work = partial(decisions.weigh_game, game=record.game)
    _, found = await ask(table, about, work, "background")
    if found.accuracy is None:
        return [found.sentence]
    accuracy, choices = percent(found.accuracy), counted(found.choices, "choice")
    return [f"Accuracy {accuracy} in {choices}.", found.sentence]


@request("review/answer", changes_nothing=True)
async def answer(table: Table, about: AboutGame) -> Answer:
    record = about.record(table)
    work = partial(review.answer_to, game=record.game)
    if record.challenge:
        work = partial(challenges.answer_to, game=record.game, challenge=record.challenge)
    found = await ask(table, about, work)
    if found is None:
        raise PyramidError("This deal has no win to show.")
    start, game = found
    return Answer(start, [_step(game, made) for made in range(start, game.made + 1)])


@request("review/step", changes_nothing=True)
async def step(table: Table, about: AboutMove) -> Step:
    record = about.record(table)
    about.position(record)
    return _step(record.game, about.made)


def _step(game: Game, made: int) -> Step:
    board = board_of(game, made)
    if made == game.made:
        return Step(board, None, None)
    move = game.line[made]
    return Step(board, str(move), review.in_words(game.position_after(made), move))


def _decision(searcher: Searcher, position: Position, move: Move) -> Decision:
    weighed = decisions.weigh(searcher, position, move)
    factor = decisions.luck_of(searcher, position, move)
    luck = factor - 1 if factor < 1 else 1 - (1 / factor)
    if weighed.mark not in decisions.ERRORS:
        return Decision(weighed.mark, weighed.cost, luck, [], (), _EXCUSES[weighed.is_blameless])
    assert weighed.best
    better, reason = f"Better: {review.in_words(position, weighed.best)}.", weighed.reason
    sentences = [*([reason.text] if reason else []), decisions.cost_in_words(weighed), better]
    return Decision(weighed.mark, weighed.cost, luck, sentences, reason.cards if reason else ())
