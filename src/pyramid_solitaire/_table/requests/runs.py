"""Requests that start, take up and give up the boards of a run, and the one that lists runs."""

from dataclasses import dataclass

from ..._engine.deals import random_deal_number
from ..._engine.errors import PyramidError
from ..._engine.messages import message
from ..._store.runs import Run, all_runs, best_runs
from .. import actions, recording
from ..runs import after_board, fresh_run, next_board, run_on_table
from ..table import Table
from ..views import View, view_of
from .register import Body, Write, request

_LISTED = 3


class ChosenRun(Write):
    # Left out: the one on the table.
    uid: str | None = None


@dataclass(frozen=True)
class ListedRun:
    uid: str
    started_at: int
    score: int
    cleared: int
    lives: int


@dataclass(frozen=True)
class Runs:
    # The latest first.
    unfinished: list[ListedRun]
    best_clean: list[ListedRun]
    best_helped: list[ListedRun]


@request("runs", changes_nothing=True)
async def runs(table: Table, _: Body) -> Runs:
    def listed(some: list[Run]) -> list[ListedRun]:
        return [
            ListedRun(r.name.uid, r.started_at, r.score, r.cleared, r.lives) for r in some[:_LISTED]
        ]

    found = all_runs(table.database)
    return Runs(
        listed([run for run in found if not run.is_over]),
        listed(best_runs(found, helped=False)),
        listed(best_runs(found, helped=True)),
    )


@request("run/new")
async def new_run(table: Table, write: Write) -> View:
    return _take_up(table, write, fresh_run(random_deal_number()))


@request("run/go-on")
async def go_on(table: Table, write: ChosenRun) -> View:
    named = (run for run in all_runs(table.database) if run.name.uid == write.uid)
    run = run_on_table(table) if write.uid is None else next(named, None)
    if run is None or run.is_over:
        raise PyramidError(message("That run is over."))
    return _take_up(table, write, run)


@request("run/give-up")
async def give_up(table: Table, write: Write) -> View:
    with write.draft(table) as state:
        if not state.record.occasion.run or state.record.is_decided:
            raise PyramidError(message("There is no board to give up."))
        recording.give_up(state.record, table.host.now())
    return after_board(table)


def open_run(table: Table, write: Write, seed: int) -> View:
    """Take up the run of a link, or else start it."""
    on_table = run_on_table(table)
    known = [*([on_table] if on_table else []), *all_runs(table.database)]
    begun = (run for run in known if run.name.seed == seed and not run.is_over)
    return _take_up(table, write, next(begun, None) or fresh_run(seed))


def _take_up(table: Table, write: Write, run: Run) -> View:
    with write.draft(table) as state:
        actions.switch_to(state, next_board(table, run))
    return view_of(state)
