"""What each of the player's actions does to a draft of the desk. Nothing here is saved."""

from dataclasses import replace

from .._engine.errors import IllegalMoveError, PyramidError
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.rules import Rules
from .._store.records import Desk, Record

_LONGEST_TRAIL = 50


class NeedsRestartError(PyramidError):
    """The new rules forbid a move that has been made."""


def play(desk: Desk, move: Move | str) -> None:
    record = desk.record
    record.game.play(move)
    record.shelved_ms = 0


def undo(desk: Desk) -> None:
    desk.record.game.undo()
    mark_helped(desk)


def redo(desk: Desk) -> None:
    desk.record.game.redo()
    _unshelve_time(desk.record)


def seek(desk: Desk, made: int) -> None:
    """Undo or redo until `made` moves stand."""
    if made < desk.record.game.made:
        mark_helped(desk)
    desk.record.game.seek(made)
    if made:
        _unshelve_time(desk.record)


def restart(desk: Desk) -> None:
    record = desk.record
    seek(desk, 0)
    record.shelved_ms += record.elapsed_ms
    record.elapsed_ms = 0


def mark_helped(desk: Desk) -> None:
    if not desk.record.is_won:
        desk.record.helped = True


def switch_to(desk: Desk, record: Record) -> None:
    """Put another game on the table, and remember the way back."""
    leaving = desk.record
    if leaving.id is None or record.id == leaving.id:
        return
    trail = tuple(game_id for game_id in (*desk.trail, leaving.id) if game_id != record.id)
    desk.trail = trail[-_LONGEST_TRAIL:]
    desk.record = record


def change_rules(desk: Desk, rules: Rules, *, restarting: bool) -> None:
    """Make `rules` the player's choice, and apply them to the game in play unless it is won."""
    desk.settings = replace(desk.settings, rules=rules)
    record = desk.record
    if record.is_won or rules == record.game.rules:
        return
    if restarting:
        restart(desk)
    try:
        record.game = _under(record.game, rules)
    except IllegalMoveError as error:
        raise NeedsRestartError(
            f"These rules forbid a move you have made ({str(error).rstrip('.')})."
            " To use them, restart the deal."
        ) from None
    record.daily = None
    if record.started_at is not None:
        mark_helped(desk)


def note_play(record: Record, now: int) -> None:
    """Stamp a game's first move and its first win."""
    if record.started_at is None and record.game.made:
        record.started_at = now
    if not record.is_won and record.game.position.is_won:
        record.win_line = " ".join(map(str, record.game.moves))
        record.won_at, record.win_ms = now, record.elapsed_ms


def return_to_win(desk: Desk) -> None:
    """Put a won game's winning moves back, whatever has been tried in it since."""
    record = desk.record
    if record.win_line:
        record.game = Game(record.game.deal, record.game.rules, record.win_line.split())
        record.elapsed_ms, record.shelved_ms = record.win_ms or 0, 0


def clock_runs(record: Record) -> bool:
    has_begun = record.game.can_undo or record.elapsed_ms > 0
    return has_begun and record.game.position.status == "playing"


def _unshelve_time(record: Record) -> None:
    record.elapsed_ms += record.shelved_ms
    record.shelved_ms = 0


def _under(game: Game, rules: Rules) -> Game:
    """The same moves under other rules, less any undone ones that those forbid."""
    changed = Game(game.deal, rules, game.moves)
    for move in game.line[game.made :]:
        try:
            changed.play(move)
        except IllegalMoveError:
            break
    changed.seek(game.made)
    return changed
