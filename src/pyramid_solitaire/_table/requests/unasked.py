"""The request for whatever the coach says unasked about a new view."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from ..._coach import puzzles
from ..._coach.advice import Hint
from ..._engine.attempt import Count
from ..._engine.messages import message, sentences
from ..._modes.occasions import days_in_a_row
from ..._store import dailies, progress
from ..._store.records import Record
from ..._store.saved import Puzzle
from .. import remarks
from ..guidance import is_unplayed_daily, might_finish, warns_when_lost
from ..remarks import Remark
from ..table import Table
from .advice import ask, finishing
from .register import About, request


class NewView(About):
    # The player's local date.
    today: date
    # While the player tries a losing move again: how many moves they kept.
    retry_from: Count | None = None


@dataclass(frozen=True)
class Unasked:
    remark: Remark | None
    # Whether the page should go on sending `retry_from`.
    is_retrying: bool = False


@request("remark")
async def remark(table: Table, about: NewView) -> Unasked:
    """Only the warning and a retry look at unseen cards, and the player has chosen either."""
    state = table.at(about.revision)
    record, game, objective = state.record, state.record.game, state.record.objective
    if objective.is_answered(game):
        return Unasked(await _judge_puzzle(table, about, record))
    retry_from = about.retry_from if objective.is_watched else None
    if retry_from == game.made:
        return Unasked(remarks.on_retry_begun(record), is_retrying=True)
    has_retried = retry_from == game.made - 1
    if record.status == "won":
        return Unasked(None, is_retrying=has_retried)
    if has_retried or warns_when_lost(state):
        outlook = await ask(table, about, partial(objective.outlook, game=game))
        if not outlook.can_win and has_retried:
            return Unasked(remarks.on_retry_lost(record, game.made - 1), is_retrying=True)
        if not outlook.can_win:
            return Unasked(remarks.on_lost_game(record, Hint([], outlook.rewind_to)))
    last_moves = await ask(table, about, finishing(state)) if might_finish(record) else ()
    if last_moves:
        return Unasked(remarks.CAN_FINISH)
    if has_retried:
        return Unasked(Remark(objective.wording.kept))
    return Unasked(_greet_daily(table, record, about.today))


async def _judge_puzzle(table: Table, about: About, record: Record) -> Remark:
    game, start = record.game, record.objective.moves_given
    answer = await ask(table, about, partial(puzzles.answer_in, game=game, start=start))
    if answer:
        # After a second try or a look at the answer, it has yet to be solved.
        is_solved = not (answer.weighed.is_error or record.helped)
        puzzle = Puzzle.at(game, start)
        progress.note_answer(table.database, puzzle, table.host.now(), is_solved=is_solved)
    return remarks.on_puzzle_answer(game, start, answer)


def _greet_daily(table: Table, record: Record, today: date) -> Remark | None:
    """Add the streak to a daily's greeting, unless its day is still to come."""
    occasion = record.present_occasion
    if not (is_unplayed_daily(record) and occasion.day and occasion.day <= today):
        return None
    days = dailies.daily_streak(table.database, today)
    # Translators: "today’s" is today's daily deal.
    streak = days_in_a_row(days) if days else message("Win today’s to start a streak.")
    return Remark(sentences(occasion.greeting(), streak))
