"""Taking a run from board to board, and what is said of it."""

import uuid
from dataclasses import replace

from .._engine.messages import Message, message, plural, sentences
from .._modes import ClearBoard, InRun, RunName
from .._store.records import Record
from .._store.runs import Run, all_runs, best_runs
from .table import Table
from .views import View, view_of


def fresh_run(seed: int, *, helped: bool = False) -> Run:
    return Run(InRun(RunName(uuid.uuid4().hex[-16:], seed), helped=helped))


def run_on_table(table: Table) -> Run | None:
    """Return where the board on the table has led or, if the run is past that, its furthest."""
    record = table.state.record
    place, result = record.occasion.run, record.deciding_attempt
    if place is None:
        return None
    if result is None:
        return Run(place, game_id=record.id)
    place = place.after(result.ending, result.score, helped=result.helped)
    ways = all_runs(table.database, place.name)
    return max(
        ways,
        default=Run(place),
        key=lambda run: (run.place == place, not run.is_over, run.place.points),
    )


def board_reached(table: Table, run: Run) -> Record:
    """Return the board that the run has reached, as it was left."""
    if table.state.record.occasion == run.place:
        return table.state.record
    if run.game_id is not None:
        return table.stored(run.game_id)
    return Record(game=run.place.start(), objective=ClearBoard(), occasion=run.place)


def after_board(table: Table) -> View:
    """Deal the board that follows the one just decided. After the last life there is none."""
    decided, run = table.state.record, run_on_table(table)
    if run is None or run.is_over:
        return view_of(table.state)
    with table.changing(table.state.revision, 0) as state:
        # A board that is decided is no game to go back to.
        state.record, state.trail = board_reached(table, run), ()
    if decided.status != "won":
        left = plural(
            "You have {count} life left.", "You have {count} lives left.", run.place.lives
        )
        return replace(view_of(state), message=sentences(message("Board given up."), left))
    cleared = plural(
        "Board cleared, for {count} point!",
        "Board cleared, for {count} points!",
        decided.game.score,
    )
    return replace(view_of(state), message=cleared, follows_a_win=True)


def boards_cleared(run: Run) -> Message:
    return plural("{count} board cleared.", "{count} boards cleared.", run.place.cleared)


def record_set_by(run: Run, runs: list[Run]) -> Message | None:
    """A clean run need not beat a helped one."""
    rivals = best_runs(runs, helped=False) + (
        best_runs(runs, helped=True) if run.place.helped else []
    )
    if not run.place.cleared or any(
        each.place.points >= run.place.points and each.place != run.place for each in rivals
    ):
        return None
    return message("Your best run with help") if run.place.helped else message("Your best run")


def to_share(run: Run) -> list[Message]:
    score = plural("Pyramid run: {count} point.", "Pyramid run: {count} points.", run.place.points)
    return [
        sentences(score, boards_cleared(run), message("With help.") if run.place.helped else None)
    ]
