"""Requests for the coach. None holds up a move, and those that count as help say so here."""

from collections.abc import Callable
from functools import partial

from ..._coach import advice
from ..._coach.decisions import hint_id
from ..._engine.errors import IllegalMoveError
from ..._engine.moves import Move
from ..._solver.searcher import Searcher
from ..._store.progress import note_answer
from ..._store.records import Desk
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
    desk = table.at(about.revision)
    game, objective = desk.record.game, desk.record.objective
    is_fair = desk.settings.fair_hints if about.fair is None else about.fair
    work = partial(objective.hint, game=game, unseen=desk.record.unseen if is_fair else None)
    answer = await ask(table, about, work, is_quick=not is_fair)
    if objective.asks_a_question(game):
        note_answer(table.database, Puzzle.at(game, game.made), table.host.now(), is_solved=False)
    is_to_excuse = answer.looks_like_an_error
    table.note_help(hint_id=hint_id(game.position, answer.moves[0]) if is_to_excuse else "")
    return answer


@request("outlook", changes_nothing=True)
async def outlook(table: Table, about: About) -> advice.Outlook:
    """From every card, so it is for the warning and for trying a move again."""
    record = table.desk.record
    return await ask(table, about, partial(record.objective.outlook, game=record.game))


@request("grade", changes_nothing=True)
async def grade(table: Table, about: About) -> advice.Grading:
    return await ask(table, about, partial(advice.grading, game=table.desk.record.game))


@request("can_finish", changes_nothing=True)
async def can_finish(table: Table, about: About) -> bool:
    return bool(await ask(table, about, _finishing(table.desk)))


@request("finish")
async def finish(table: Table, write: Write) -> View:
    moves = await ask(table, write, _finishing(table.desk), "play")
    if not moves:
        raise IllegalMoveError("Finishing needs an empty pyramid, and piles that can be cleared.")
    with write.draft(table) as desk:
        for move in moves:
            actions.play(desk, move)
    return view_of(desk)


async def ask(
    table: Table,
    about: About,
    work: Callable[[Searcher], Answer],
    urgency: Urgency = "advice",
    *,
    is_quick: bool = False,
) -> Answer:
    return await table.consult(about.revision, Question(work, urgency, PATIENCE_SECONDS, is_quick))


def _finishing(desk: Desk) -> Callable[[Searcher], tuple[Move, ...]]:
    keeps_secrets = desk.settings.keeps_secrets and desk.record.objective.keeps_secrets
    unseen = desk.record.unseen if keeps_secrets else 0
    return partial(advice.finishing_moves, position=desk.record.game.position, unseen=unseen)
