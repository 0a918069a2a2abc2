"""Requests that start, take up and give up the boards of a run, and the one that lists runs."""

from dataclasses import dataclass

from ..._engine.deals import random_deal_number
from ..._engine.errors import PyramidError
from ..._engine.messages import message
from ..._store.runs import Run, all_runs, best_runs
from .. import actions, recording
from ..runs import after_board, board_reached, fresh_run, run_on_table
from ..table import Table
from ..views import View, view_of
from .register import Body, Write, request

_BEST = 3


class ChosenRun(Write):
    # Left out: the one on the table.
    place: str | None = None


@dataclass(frozen=True)
class ListedRun:
    place: str
    played_at: int
    score: int
    cleared: int
    lives: int
    helped: bool


@dataclass(frozen=True)
class Runs:
    # The latest, and then each other that has cleared a board.
    unfinished: list[ListedRun]
    best_clean: list[ListedRun]
    best_helped: list[ListedRun]


@request("runs", changes_nothing=True)
async def runs(table: Table, _: Body) -> Runs:
    found = all_runs(table.database)
    unfinished = [run for run in found if not run.is_over]
    return Runs(
        _listed([*unfinished[:1], *(run for run in unfinished[1:] if run.place.cleared)]),
        _listed(best_runs(found, helped=False)[:_BEST]),
        _listed(best_runs(found, helped=True)[:_BEST]),
    )


@request("run/new")
async def new_run(table: Table, write: Write) -> View:
    return _take_up(table, write, fresh_run(random_deal_number()))


@request("run/go-on")
async def go_on(table: Table, write: ChosenRun) -> View:
    if write.place is None:
        run = run_on_table(table)
    else:
        run = next((r for r in all_runs(table.database) if str(r.place) == write.place), None)
    if run is None:
        raise PyramidError(message("That run has moved on."))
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
    runs = [*([on_table] if on_table else []), *all_runs(table.database)]
    known = [run for run in runs if run.place.name.seed == seed]
    begun = next((run for run in known if not run.is_over), None)
    # To have seen its boards is help.
    return _take_up(table, write, begun or fresh_run(seed, helped=bool(known)))


def _listed(runs: list[Run]) -> list[ListedRun]:
    places = ((run.place, run.played_at) for run in runs)
    return [ListedRun(str(p), at, p.points, p.cleared, p.lives, p.helped) for p, at in places]


def _take_up(table: Table, write: Write, run: Run) -> View:
    with write.draft(table) as state:
        actions.switch_to(state, board_reached(table, run))
    return view_of(state)
