"""Requests for the coach. None holds up a move, and those that count as help say so here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..._coach import advice
from ..._coach.decisions import hint_id
from ..._engine.errors import IllegalMoveError
from ..._engine.grades import KIND_TITLES
from ..._engine.messages import Message, message
from ..._engine.moves import Move
from ..._solver.searcher import Searcher
from ..._store.progress import note_answer
from ..._store.records import TableState
from ..._store.saved import Puzzle
from .. import actions, remarks
from ..host import Answer, Question, Urgency
from ..remarks import Remark
from ..table import Table
from ..views import View, headline_of, view_of
from .register import About, Write, request

PATIENCE_SECONDS = 20


class HintRequest(About):
    # Left out: as the player's options say.
    fair: bool | None = None


@dataclass(frozen=True)
class Advice:
    # The hint first, then any other move that keeps the win. None of them in a lost game.
    moves: list[str]
    # For the first press, and for the second if that differs.
    remarks: list[Remark]


@dataclass(frozen=True)
class Graded:
    grade: advice.Grading
    headline: Message
    remark: Message


@request("hint")
async def hint(table: Table, about: HintRequest) -> Advice:
    state = table.at(about.revision)
    is_fair = state.settings.fair_hints if about.fair is None else about.fair
    found = await _take_hint(table, about, is_fair=is_fair)
    return Advice(found.moves, remarks.on_hint(state.record, found))


@request("hint/answer")
async def show_answer(table: Table, about: About) -> Remark | None:
    """Show the move that keeps the win, with every card known."""
    position = table.at(about.revision).record.game.position
    return remarks.on_answer_shown(position, await _take_hint(table, about, is_fair=False))


@request("grade", changes_nothing=True)
async def grade(table: Table, about: About) -> Graded:
    record = table.at(about.revision).record
    found = await ask(table, about, partial(advice.grading, game=record.game))
    if found == "unwinnable":
        remark = message("Unwinnable. No line of play wins this deal under these rules.")
    else:
        # Only a deal that was picked by its grade has been tested for fairness.
        # Translators: {grade} is Easy, Medium or Hard.
        remark = message(
            "{grade}. It can be won, though that may take luck.", grade=KIND_TITLES[found]
        )
    return Graded(found, headline_of(record, found), remark)


@request("finish")
async def finish(table: Table, write: Write) -> View:
    moves = await ask(table, write, finishing(table.state), "play")
    if not moves:
        raise IllegalMoveError(
            message("Finishing needs an empty pyramid, and piles that can be cleared.")
        )
    with write.draft(table) as state:
        for move in moves:
            actions.play(state, move)
    return view_of(state)


async def ask(
    table: Table,
    about: About,
    work: Callable[[Searcher], Answer],
    urgency: Urgency = "advice",
    *,
    is_quick: bool = False,
) -> Answer:
    return await table.consult(about.revision, Question(work, urgency, PATIENCE_SECONDS, is_quick))


async def _take_hint(table: Table, about: About, *, is_fair: bool) -> advice.Hint:
    """Find a hint, and count it as help."""
    record = table.at(about.revision).record
    game, objective = record.game, record.objective
    work = partial(objective.hint, game=game, unseen=record.unseen if is_fair else None)
    found = await ask(table, about, work, is_quick=not is_fair)
    if objective.asks_a_question(game):
        note_answer(table.database, Puzzle.at(game, game.made), table.host.now(), is_solved=False)
    is_to_excuse = found.looks_like_an_error
    table.note_help(hint_id=hint_id(game.position, found.moves[0]) if is_to_excuse else "")
    return found


def finishing(state: TableState) -> Callable[[Searcher], tuple[Move, ...]]:
    keeps_secrets = state.settings.keeps_secrets and state.record.objective.keeps_secrets
    unseen = state.record.unseen if keeps_secrets else 0
    return partial(advice.finishing_moves, position=state.record.game.position, unseen=unseen)
