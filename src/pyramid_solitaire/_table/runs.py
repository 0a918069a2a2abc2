"""Taking a run from board to board, and what is said of it."""

import uuid
from dataclasses import replace

from .._engine.messages import Message, message, plural, sentences
from .._modes import ClearBoard, RunName
from .._store.records import Record
from .._store.runs import Run, best_runs, run_named
from .table import Table
from .views import View, view_of


def fresh_run(seed: int) -> Run:
    return Run(RunName(uuid.uuid4().hex[-16:], seed))


def run_on_table(table: Table) -> Run | None:
    name = table.state.record.occasion.run
    return run_named(table.database, name) if name else None


def next_board(table: Table, run: Run) -> Record:
    """Return the board that the run has reached, as it was left."""
    board, on_table = run.next_board, table.state.record
    if on_table.occasion == board:
        return on_table
    if run.game_id is not None:
        return table.stored(run.game_id)
    return Record(game=board.start(), objective=ClearBoard(), occasion=board)


def after_board(table: Table) -> View:
    """Deal the board that follows the one just decided. After the last life there is none."""
    decided, run = table.state.record, run_on_table(table)
    if run is None or run.is_over:
        return view_of(table.state)
    with table.changing(table.state.revision, 0) as state:
        # A board that is decided is no game to go back to.
        state.record, state.trail = next_board(table, run), ()
    if decided.status != "won":
        left = plural("You have {count} life left.", "You have {count} lives left.", run.lives)
        return replace(view_of(state), message=sentences(message("Board given up."), left))
    cleared = plural(
        "Board cleared, for {count} point!",
        "Board cleared, for {count} points!",
        decided.game.score,
    )
    return replace(view_of(state), message=cleared, follows_a_win=True)


def boards_cleared(run: Run) -> Message:
    return plural("{count} board cleared.", "{count} boards cleared.", run.cleared)


def record_set_by(run: Run, runs: list[Run]) -> Message | None:
    """A clean run need not beat a helped one."""
    rivals = best_runs(runs, helped=False) + (best_runs(runs, helped=True) if run.helped else [])
    if not run.score or any(each.score >= run.score and each.name != run.name for each in rivals):
        return None
    return message("Your best run with help") if run.helped else message("Your best run")


def to_share(run: Run) -> list[Message]:
    score = plural("Pyramid run: {count} point.", "Pyramid run: {count} points.", run.score)
    return [sentences(score, boards_cleared(run), message("With help.") if run.helped else None)]
