"""Requests for the coach. None holds up a move, and those that count as help say so here."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..._coach import advice, challenges
from ..._coach.lesson import lesson_at
from ..._coach.puzzles import right_moves
from ..._coach.review import why_not_another
from ..._engine.errors import IllegalMoveError
from ..._engine.moves import Move
from ..._solver.searcher import Searcher
from ..._store.progress import Puzzle, save_puzzles
from ..._store.records import Desk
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
    if actions.is_lesson(desk.record) and (taught := lesson_at(desk.record.game.position).move):
        return advice.Hint([taught])
    if desk.record.game.made == desk.record.puzzle_from:
        return await _give_puzzle_away(table, about)
    is_fair = desk.settings.fair_hints if about.fair is None else about.fair
    if challenge := desk.record.challenge:
        unseen = desk.record.unseen if is_fair else 0
        work = partial(challenges.hint, game=desk.record.game, challenge=challenge, unseen=unseen)
    elif is_fair:
        work = partial(advice.fair_hint, game=desk.record.game, unseen=desk.record.unseen)
    else:
        work = partial(advice.hint, game=desk.record.game)
    answer = await ask(table, about, work, is_quick=not is_fair)
    table.note_help()
    return answer


@request("outlook", changes_nothing=True)
async def outlook(table: Table, about: About) -> advice.Outlook:
    """From every card, so it is for the warning and for trying a move again."""
    game, challenge = table.desk.record.game, table.desk.record.challenge
    if challenge:
        return await ask(table, about, partial(challenges.outlook, game=game, challenge=challenge))
    return await ask(table, about, partial(advice.outlook, game=game))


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


async def _give_puzzle_away(table: Table, about: About) -> advice.Hint:
    game = table.desk.record.game
    best, *_ = await ask(table, about, partial(right_moves, position=game.position))
    why = await ask(table, about, partial(why_not_another, position=game.position, chosen=best))
    save_puzzles(table.database, [replace(Puzzle.at(game, game.made), is_missed=True)])
    table.note_help()
    return advice.Hint([str(best)], reason=why)


def _finishing(desk: Desk) -> Callable[[Searcher], tuple[Move, ...]]:
    keeps_secrets = desk.settings.keeps_secrets and not actions.is_lesson(desk.record)
    unseen = desk.record.unseen if keeps_secrets else 0
    return partial(advice.finishing_moves, position=desk.record.game.position, unseen=unseen)
