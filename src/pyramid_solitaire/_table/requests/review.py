"""Requests for a review, of the game in play or of a past one. None changes the table."""

from dataclasses import dataclass, replace
from functools import partial

from ..._coach import decisions, review
from ..._coach.phrases import as_the_next, named
from ..._engine.attempt import Attempt, Count
from ..._engine.errors import PyramidError, quoted
from ..._engine.game import Game
from ..._engine.messages import Message, message
from ..._engine.rules import variant_of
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
        raise PyramidError(message("This game has no try {text}.", text=quoted(line_id)))
    return attempt


class AboutMove(AboutGame):
    made: Count


@dataclass(frozen=True)
class OpenedReview:
    # The game under review, as if it were on the table.
    view: View
    summary: Message
    # The move that lost the game, or a challenge's star. It counts from 1.
    losing_move: int | None
    # How many of its moves can be weighed.
    weighed_moves: int
    # How many moves stand in the position that is shown first.
    opens_at: int
    # The most moves that trying again may keep. None: there is nothing to try again.
    retry_limit: int | None
    # The button for the best line, if there is one to show, and what is said while it is.
    watch_label: Message | None
    watching: Message
    # Whether the chart shows what each card that turned up gave or took.
    has_luck: bool
    # Whether the length of the shortest win is worth asking for.
    counts_fewest: bool


@dataclass(frozen=True)
class Step:
    board: Board
    caption: Message
    # The cards of the next move, or whether it draws from a stock that is face down.
    hinted: list[str]
    hints_stock: bool


@dataclass(frozen=True)
class Answer:
    """The best line, to be stepped through in place of the player's moves."""

    starts_at: int
    steps: list[Step]


@request("review")
async def open_review(table: Table, about: AboutGame) -> OpenedReview:
    record = about.record(table)
    if record.objective.why_no_review:
        raise PyramidError(record.objective.why_no_review)
    work = partial(record.objective.finding, game=record.game, hinted=record.hinted.split())
    finding = await ask(table, about, work)
    # A past game that is lost cannot be won without going back or new rules, which are help too.
    if about.id is None or finding.outcome == "winnable":
        table.note_help(about.id)
    made, wording, is_won = record.game.made, record.objective.wording, finding.outcome == "won"
    # Nothing after the losing move is worth trying from.
    before_loss = finding.losing_move - 1 if finding.losing_move else None
    return OpenedReview(
        view=view_of(replace(table.state, record=record)),
        summary=finding.summary,
        losing_move=finding.losing_move,
        weighed_moves=min(made, decisions.MOST_MOVES_WEIGHED),
        opens_at=(0 if is_won else made) if before_loss is None else before_loss,
        retry_limit=before_loss,
        watch_label=wording.watch if finding.outcome in ("won", "lost") else None,
        watching=wording.watching,
        has_luck=has_luck(record),
        counts_fewest=is_won and has_luck(record),
    )


@request("review/comment", changes_nothing=True)
async def comment(table: Table, about: AboutMove) -> review.Comment:
    """Comment on the move that follows the first `made`."""
    record = about.record(table)
    if about.made >= record.game.made:
        raise PyramidError(_no_such_move(about.made + 1))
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
        raise PyramidError(message("This deal has no win to show."))
    start, game = found
    return Answer(start, [_step(game, made) for made in range(start, game.made + 1)])


@request("review/step", changes_nothing=True)
async def step(table: Table, about: AboutMove) -> Step:
    record = about.record(table)
    if about.made > record.game.made:
        raise PyramidError(_no_such_move(about.made))
    return _step(record.game, about.made)


def has_luck(record: Record) -> bool:
    """Return whether luck and moves are counted. With no stock, all wins are equally long."""
    return record.objective.has_chances and variant_of(record.game.rules).draw > 0


def _step(game: Game, made: int) -> Step:
    board = board_of(game, made)
    if made == game.made:
        # Translators: The caption of the position at the end of a game that was won.
        caption = message("position|Won") if board.status == "won" else message("Last position")
        return Step(board, caption, [], hints_stock=False)
    move = game.line[made]
    caption = as_the_next(named(game.position_after(made), move), made + 1)
    hinted = board.stock.face_up if board.stock and move.kind == "draw" else move.cards
    return Step(board, caption, [*hinted], move.kind == "draw" and not hinted)


def _no_such_move(number: int) -> Message:
    return message("This game has no move {number}.", number=number)
