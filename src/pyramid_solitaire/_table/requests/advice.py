"""Requests for the coach. None holds up a move, and those that count as help say so here."""

from collections.abc import Callable
from functools import partial

from ..._coach import advice
from ..._coach.decisions import hint_id
from ..._engine.errors import IllegalMoveError
from ..._engine.moves import Move
from ..._solver.searcher import Searcher
from ..._store.progress import note_answer
from ..._store.records import TableState
from ..._store.saved import Puzzle
from .. import actions
from ..host import Answer, Question, Urgency
from ..table import Table
from ..views import View, view_of
from .register import About, Write, request

PATIENCE_SECONDS = 20


class HintRequest(About):
    # Left out: as the player's options say.
    fair: bool | None = None


@request("hint")
async def hint(table: Table, about: HintRequest) -> advice.Hint:
    state = table.at(about.revision)
    game, objective = state.record.game, state.record.objective
    is_fair = state.settings.fair_hints if about.fair is None else about.fair
    work = partial(objective.hint, game=game, unseen=state.record.unseen if is_fair else None)
    answer = await ask(table, about, work, is_quick=not is_fair)
    if objective.asks_a_question(game):
        note_answer(table.database, Puzzle.at(game, game.made), table.host.now(), is_solved=False)
    is_to_excuse = answer.looks_like_an_error
    table.note_help(hint_id=hint_id(game.position, answer.moves[0]) if is_to_excuse else "")
    return answer


@request("outlook", changes_nothing=True)
async def outlook(table: Table, about: About) -> advice.Outlook:
    """From every card, so it is for the warning and for trying a move again."""
    record = table.state.record
    return await ask(table, about, partial(record.objective.outlook, game=record.game))


@request("grade", changes_nothing=True)
async def grade(table: Table, about: About) -> advice.Grading:
    return await ask(table, about, partial(advice.grading, game=table.state.record.game))


@request("can_finish", changes_nothing=True)
async def can_finish(table: Table, about: About) -> bool:
    return bool(await ask(table, about, _finishing(table.state)))


@request("finish")
async def finish(table: Table, write: Write) -> View:
    moves = await ask(table, write, _finishing(table.state), "play")
    if not moves:
        raise IllegalMoveError("Finishing needs an empty pyramid, and piles that can be cleared.")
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


def _finishing(state: TableState) -> Callable[[Searcher], tuple[Move, ...]]:
    keeps_secrets = state.settings.keeps_secrets and state.record.objective.keeps_secrets
    unseen = state.record.unseen if keeps_secrets else 0
    return partial(advice.finishing_moves, position=state.record.game.position, unseen=unseen)
