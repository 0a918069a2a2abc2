"""Requests for the card that ends a game."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from ..._coach import advice
from ..._engine.attempt import Attempt
from ..._engine.errors import PyramidError
from ..._engine.grades import KIND_TITLES
from ..._engine.messages import Message, listed, message
from ..._engine.rules import rules_title
from ..._modes.occasions import Streak, days_in_a_row
from ..._modes.runs import NEW_RUN, RUN_OVER
from ..._modes.words import Conclusion, Offer
from ..._store import dailies, statistics
from ..._store.records import Record, TableState
from ..._store.runs import Run, all_runs
from .. import runs
from ..remarks import rewind
from ..results import is_feat, records_set
from ..table import Table
from ..today import Addition, addition_by, next_of_day
from .advice import ask
from .register import About, request
from .review import AboutGame, has_luck

# Translators: The title of the card for a Hard deal that was won without help.
_MASTERFUL = message("Masterful!")
_FEAT = message("You won a Hard deal without any help.")


class Today(About):
    # The player's local date.
    today: date


@dataclass(frozen=True)
class Result:
    conclusion: Conclusion
    # Of a loss: what goes back to the last position that could be won.
    way_back: Offer | None
    # Whether the win earns the greater celebration.
    is_feat: bool
    records: list[Message]
    streak: Streak
    # The lines of the text to share, if there is any.
    to_share: list[Message]
    # Whether that tells of a better attempt than the one on the card.
    shares_the_best: bool
    # Whether the length of the shortest win is worth asking for.
    counts_fewest: bool
    # Where the card leads, which may depend on other games.
    next_game: Offer | None
    addition: Addition | None = None
    # Whether the game's own score, time and moves are worth showing.
    shows_play: bool = True


@request("result", changes_nothing=True)
async def result(table: Table, asked: Today) -> Result:
    record = table.at(asked.revision).record
    if record.status == "playing":
        raise PyramidError(message("This game has not ended."))
    if record.is_decided and (run := runs.run_on_table(table)):
        return _result_of_run(table, run)
    attempt, best = record.attempt_on_show(), record.best_attempt()
    work = partial(record.objective.conclude, game=record.game, best=best)
    conclusion = await ask(table, asked, work, is_quick=True)
    # A worse try does not take the place of what was achieved.
    shared = best if best and best.line and best.ending == "won" else attempt
    records, streak, days = [], Streak(), 0
    if record.objective.is_rated:
        standing = statistics.standing(table.database, record, attempt)
        days = dailies.daily_streak(table.database, asked.today)
        streak = record.present_occasion.streak(standing.streak, days, asked.today)
        records = records_set(record, attempt, standing)
    is_a_feat = is_feat(record, attempt)
    return Result(
        replace(conclusion, title=_MASTERFUL, detail=_FEAT) if is_a_feat else conclusion,
        _way_back(table.state, conclusion.rewind_to),
        is_a_feat,
        records,
        streak,
        _to_share(record, shared, days),
        shares_the_best=shared != attempt,
        counts_fewest=record.status == "won" and has_luck(record),
        next_game=next_of_day(table.database, record, table.state.settings.rules)
        or record.next_game,
        addition=addition_by(table.database, record),
    )


@request("result/fewest", changes_nothing=True)
async def fewest(table: Table, about: AboutGame) -> int | None:
    work = partial(advice.fewest_moves, game=about.record(table).game)
    return await ask(table, about, work, "background")


def _result_of_run(table: Table, run: Run) -> Result:
    """Tell how the run stands, at a board that is decided."""
    best = runs.record_set_by(run, all_runs(table.database)) if run.is_over else None
    title = RUN_OVER if run.is_over else message("The run goes on")
    return Result(
        Conclusion(title, runs.boards_cleared(run)),
        way_back=None,
        is_feat=False,
        records=[best] if best else [],
        streak=Streak(
            message("Run score"),
            # Translators: A number by itself. Leave it as it is.
            message("{number}", number=run.place.points),
        ),
        to_share=runs.to_share(run) if run.is_over else [],
        shares_the_best=False,
        counts_fewest=False,
        next_game=NEW_RUN if run.is_over else table.state.record.next_game,
        shows_play=False,
    )


def _way_back(state: TableState, rewind_to: int | None) -> Offer | None:
    if rewind_to is None:
        return None
    # A challenge can end before every card is seen. Where it was lost would then tell of them.
    if state.settings.keeps_secrets and state.record.unseen > 1:
        return rewind(state.record, 0, is_sure=False)
    return rewind(state.record, rewind_to)


def _to_share(record: Record, attempt: Attempt, days: int) -> list[Message]:
    record = record.at_end_of(attempt)
    heading = record.present_occasion.shared_heading(record.objective)
    if heading is None:
        return []
    if record.objective.is_rated:
        grade = [KIND_TITLES[record.present_grade]] if record.present_grade else []
        terms = listed([rules_title(record.game.rules), *grade])
        # Translators: As in "Pyramid daily, 10 Mar 2026 (Classic, Hard)".
        heading = message("{heading} ({terms})", heading=heading, terms=terms)
    streak = [days_in_a_row(days)] if days else []
    return [heading, record.objective.to_share(record.game, attempt), *streak]
