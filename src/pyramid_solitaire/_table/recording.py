"""When play becomes a fact: as it ends, as it is taken back, and as its game leaves the table.

This works from the game before a change and after it, so no action can forget to.
"""

from dataclasses import replace

from .._store.records import Record, TableState


def put_aside(record: Record) -> Record:
    """Return a game that is leaving the table, with the moves that stand written."""
    return replace(record, attempts=record.with_standing_attempt("left"))


def note_play(state: TableState, before: Record, now: int) -> None:
    """Write what a change to the game on the table has ended or left behind, and date the game."""
    record = state.record
    game, was = record.game, before.game
    goes_on = game.rules == was.rules and game.moves[: was.made] == was.moves
    if goes_on and game.made == was.made:
        return
    record.unseen = min(record.unseen, len(game.position.unseen))
    if record.objective.ledger is None or (record.started_at is None and not game.made):
        return
    if record.started_at is None:
        record.started_at = now
    if not goes_on and was.made:
        _write_left_behind(record, before)
    # Looking back and forth should not outrank moves that are made in a copy elsewhere.
    _date(record, now if game.line != was.line else 0)
    if record.status != "playing" and (before.status == "playing" or not goes_on):
        _write_ending(record)
    if record.id is not None and record.objective.is_rated and record.id not in state.unsettled:
        state.unsettled = (*state.unsettled, record.id)


def give_up(record: Record, now: int) -> None:
    """Write that the player ends it here, even if they have made no move."""
    record.started_at = record.started_at or now
    _date(record, now)
    record.attempts = (*record.attempts, replace(record.standing_attempt(), ending="given_up"))


def _date(record: Record, now: int) -> None:
    """It rises even if the clock has been set back."""
    last = max([record.played_at, *(each.played_at for each in record.attempts)])
    record.played_at = max(now, last + 1)


def _write_left_behind(record: Record, before: Record) -> None:
    left = before.standing_attempt("left")
    if not any(each.is_closed and each.contains(left) for each in record.attempts):
        record.attempts = (*record.attempts, left)


def _write_ending(record: Record) -> None:
    """Write it, unless this is an ending that has only been come back to."""
    ended = record.standing_attempt("left")
    if not any((a.line_id, a.ending) == (ended.line_id, ended.ending) for a in record.attempts):
        record.attempts = (*record.attempts, ended)
